// The scenes that a run may show. It is built at the start, and passed to what needs it.
#pragma once

#include <deque>
#include <string_view>

#include "engine/scene/scene.hpp"

namespace lull {

class Catalog {
 public:
  /// The first scene added is the default. Throws BadInput if the name is taken or is "all".
  void add(SceneType type);

  bool is_free(std::string_view name) const {
    return !name.empty() && name != all_choices && find(name) == nullptr;
  }
  /// The types keep their addresses as more are added.
  const std::deque<SceneType>& types() const { return types_; }
  const SceneType* find(std::string_view name) const;
  /// The name must be in the catalog.
  const SceneType& named(std::string_view name) const;

 private:
  std::deque<SceneType> types_;
};

}  // namespace lull
