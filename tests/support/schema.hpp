// What a run of the built-in scenes is made from.
#pragma once

#include "app/export/offline_run.hpp"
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

/// With the context's settings as flags.
inline OfflineSetup offline(const SceneContext& context, const Toolbox& tools) {
  return {schema(), {.given = context.settings}, context, tools};
}

}  // namespace lull::test
