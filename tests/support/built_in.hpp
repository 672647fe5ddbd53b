// The built-in scenes, made once for all tests.
#pragma once

#include "scenes/built_in.hpp"

namespace lull::test {

inline const Catalog& catalog() {
  static const Catalog scenes = built_in_scenes();
  return scenes;
}

}  // namespace lull::test
