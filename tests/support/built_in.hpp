// The built-in scenes, made once for all tests.
#pragma once

#include "scenes/built_in.hpp"

#ifdef LULL_VERSION
#include "app/script/library.hpp"
#endif

namespace lull::test {

/// The compiled ones.
inline const Catalog& catalog() {
  static const Catalog scenes = built_in_scenes();
  return scenes;
}

#ifdef LULL_VERSION
/// With those in Lua, which need the rest of the program.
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

inline const Catalog& every_scene() { return schema().catalog(); }
#else
inline const Catalog& every_scene() { return catalog(); }
#endif

}  // namespace lull::test
