// The built-in scenes, made once for all tests.
#pragma once

#include "scenes/built_in.hpp"

#ifdef LULL_VERSION
#include "tests/support/schema.hpp"
#endif

namespace lull::test {

/// The compiled ones.
inline const Catalog& catalog() {
  static const Catalog scenes = built_in_scenes();
  return scenes;
}

/// With those in Lua, where the rest of the program is built too.
inline const Catalog& every_scene() {
#ifdef LULL_VERSION
  return schema().catalog();
#else
  return catalog();
#endif
}

}  // namespace lull::test
