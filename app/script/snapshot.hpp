// Scenes in Lua, as lines of the catalog.
#pragma once

#include <span>

#include "app/script/folder.hpp"
#include "engine/scene/scene.hpp"

namespace lull::script {

/// What was in a scene's folder at one moment.
struct Snapshot {
  Folder folder;
  std::uint64_t stamp = 0;
  SceneType type;
};

/// Knows the scene by its folder's name alone, and runs nothing.
Snapshot unread_scene(const Folder& folder);

/// Runs the scripts one after the other, just far enough to learn their settings. One that fails is
/// returned all the same, with its error.
std::vector<Snapshot> read_scenes(std::span<const Folder> folders);
inline Snapshot read_scene(const Folder& folder) {
  return std::move(read_scenes({&folder, 1}).front());
}

/// The same scene, to be run from a copy of its folder. It reads no file, so it has no stamp.
Snapshot for_copy_in(const Folder& folder, Snapshot original);

/// Lull's own scripts are trusted, so they run in this process.
std::vector<Snapshot> read_built_in_scenes();

}  // namespace lull::script
