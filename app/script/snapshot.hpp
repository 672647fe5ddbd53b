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

/// Runs the scripts side by side, just far enough to learn their settings. One that fails is there
/// all the same, with its problem.
std::vector<Snapshot> read_scenes(std::span<const Folder> folders);
inline Snapshot read_scene(const Folder& folder) {
  return std::move(read_scenes({&folder, 1}).front());
}

/// The same scene, to be run from a copy of its folder. It reads no file, so it has no stamp.
Snapshot for_copy_in(const Folder& folder, Snapshot original);

/// Lull's own, which need no watching, and so no threads.
std::vector<Snapshot> read_built_in_scenes();

}  // namespace lull::script
