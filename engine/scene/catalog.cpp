#include "engine/scene/catalog.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/core/bad_input.hpp"
#include "engine/core/wording.hpp"

namespace lull {

void Catalog::add(SceneType type) {
  if (!is_free(type.name())) {
    throw BadInput("a scene can't be named {}; the name is taken", in_quotes(type.name()));
  }
  types_.push_back(std::move(type));
}

const SceneType* Catalog::find(std::string_view name) const {
  const auto found = std::ranges::find(types_, name, &SceneType::name);
  return found == types_.end() ? nullptr : &*found;
}

const SceneType& Catalog::named(std::string_view name) const {
  if (const SceneType* type = find(name)) return *type;
  throw std::logic_error("no scene is named " + std::string(name));
}

}  // namespace lull
