// Lists the kinds of scene that Lull can show, and finds them by name.
#pragma once

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <string_view>

#include "engine/core/bad_input.hpp"
#include "engine/core/wording.hpp"
#include "engine/scene/scene.hpp"

namespace lull {

class Catalog {
 public:
  /// The first scene added is the default. Throws BadInput if the name is taken or is "all".
  void add(SceneType type) {
    if (!is_free(type.name())) {
      throw BadInput("a scene can't be named {}; the name is taken", in_quotes(type.name()));
    }
    types_.push_back(std::move(type));
  }

  bool is_free(std::string_view name) const {
    return !name.empty() && name != all_choices && find(name) == nullptr;
  }
  /// A user's script may have any name but that of a core scene. It then hides the other scene.
  bool lets_a_script_have(std::string_view name) const {
    return is_free(name) || (find(name) != nullptr && !find(name)->is_core);
  }
  /// The types keep their addresses as more are added.
  const std::deque<SceneType>& types() const { return types_; }

  const SceneType* find(std::string_view name) const {
    const auto found = std::ranges::find(types_, name, &SceneType::name);
    return found == types_.end() ? nullptr : &*found;
  }

  /// Like `find`, but throws std::logic_error if no scene has that name.
  const SceneType& named(std::string_view name) const {
    if (const SceneType* type = find(name)) return *type;
    throw std::logic_error("no scene is named " + std::string(name));
  }

 private:
  std::deque<SceneType> types_;
};

}  // namespace lull
