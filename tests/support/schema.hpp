// What a run of the built-in scenes is made from.
#pragma once

#include "app/composition/composition.hpp"
#include "tests/support/built_in.hpp"

namespace lull::test {

inline RunSettings run_settings(const SceneContext& context) {
  return {schema().general().read(context.settings), context};
}

inline SceneServices offline_services(Art& art) {
  static InlineBackground on_the_spot;
  return {schema().catalog(), art, on_the_spot};
}

}  // namespace lull::test
