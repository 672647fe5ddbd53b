// What a run of the built-in scenes is made from.
#pragma once

#include "app/composition/composition.hpp"
#include "app/script/library.hpp"
#include "scenes/built_in.hpp"

namespace lull::test {

inline std::unique_ptr<SceneLibrary> new_library(Warnings& warnings,
                                                 const std::optional<fs::path>& home = {}) {
  auto library = std::make_unique<SceneLibrary>(built_in_scenes(), warnings, home);
  library->load();
  return library;
}

inline const Schema& schema() {
  static Warnings warnings;
  static const auto library = new_library(warnings);
  return library->schema();
}

inline RunSettings run_settings(const SceneContext& context) {
  return {schema().general().read(context.settings), context};
}

inline SceneServices offline_services(Art& art) {
  static InlineBackground on_the_spot;
  return {schema().catalog(), art, on_the_spot};
}

}  // namespace lull::test
