#include "scenes/built_in.hpp"

#include "scenes/bounce/scene.hpp"
#include "scenes/matrix/scene.hpp"
#include "scenes/photos/scene.hpp"
#include "scenes/space/scene.hpp"

namespace lull {

Catalog built_in_scenes() {
  Catalog catalog;
  for (SceneType type : {matrix::scene_type(), bounce::scene_type(), space::scene_type()}) {
    type.is_core = true;
    catalog.add(std::move(type));
  }
  catalog.add(photos::scene_type());
  return catalog;
}

}  // namespace lull
