#include "scenes/built_in.hpp"

#include "scenes/bounce/scene.hpp"
#include "scenes/matrix/scene.hpp"
#include "scenes/space/scene.hpp"

namespace lull {

Catalog built_in_scenes() {
  Catalog catalog;
  catalog.add(matrix::scene_type());
  catalog.add(bounce::scene_type());
  catalog.add(space::scene_type());
  return catalog;
}

}  // namespace lull
