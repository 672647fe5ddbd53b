#include "scenes/catalog.hpp"

#include <algorithm>
#include <array>

#include "scenes/bounce/scene.hpp"
#include "scenes/matrix/scene.hpp"
#include "scenes/space/scene.hpp"

namespace lull {

std::span<const SceneType* const> catalog() {
  static const std::array types{
      &matrix::scene_type(),
      &bounce::scene_type(),
      &space::scene_type(),
  };
  return types;
}

const SceneType& scene_named(std::string_view name) {
  const auto types = catalog();
  return **std::ranges::find(types, name, &SceneType::name);
}

}  // namespace lull
