// The settings of the built-in scenes, made once for all tests.
#pragma once

#include "app/composition/composition.hpp"
#include "app/config/schema.hpp"
#include "scenes/built_in.hpp"

namespace lull::test {

inline const Schema& schema() {
  static const Schema all(built_in_scenes());
  return all;
}

inline RunSettings run_settings(const SceneContext& context) {
  return {schema().general().read(context.settings), context};
}

inline SceneServices offline_services(Art& art) {
  static InlineBackground on_the_spot;
  return {schema().catalog(), art, on_the_spot};
}

}  // namespace lull::test
