// Remembers the scenes that have thrown, and finds others to show in their place.
#pragma once

#include <set>

#include "engine/scene/catalog.hpp"
#include "engine/scene/playlist.hpp"

namespace lull {

/// A plain black scene that no catalog lists. It shows in the hours that the user's schedule marks
/// as off, and if every scene has thrown.
const SceneType& no_scene();

class FailedScenes {
 public:
  using Warn = std::function<void(const std::string&)>;

  explicit FailedScenes(Warn warn) : warn_(std::move(warn)) {}

  /// Records the scene and warns the user. Without a `Warn` function, it rethrows the exception.
  void add(const SceneType& type, const std::exception_ptr& failure);
  void clear() { names_.clear(); }
  bool empty() const { return names_.empty(); }
  bool contains(const SceneType& type) const { return names_.contains(type.settings.name()); }

  /// A look is a scene with its settings. Returns the first look whose scene has not failed, trying
  /// `wanted`, the playlist and then the catalog. If all have failed, returns `no_scene`.
  Look working_look(const Look& wanted, const Playlist& playlist, const Catalog& catalog) const;

 private:
  Warn warn_;
  std::set<std::string> names_;  ///< of their settings, as in `SceneType::is_same_scene_as`
};

}  // namespace lull
