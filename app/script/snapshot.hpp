// Reads scripts, and describes each as a `SceneType` for the catalog.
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

using SceneMaker = decltype(SceneType::create);
/// Returns a function that creates the folder's scene, reading its files afresh at each call.
SceneMaker maker_of(const Folder& folder);

/// Describes the scene by its folder's name alone, without running its script.
Snapshot unread_scene(const Folder& folder);

/// Runs each script in a child process, just far enough to learn its settings, and waits for it. A
/// script that fails still gets a snapshot, which holds the error.
std::vector<Snapshot> read_scenes(std::span<const Folder> folders);
inline Snapshot read_scene(const Folder& folder) {
  return std::move(read_scenes({&folder, 1}).front());
}

/// Returns the snapshot for a copy of the original's files in `folder`. This reads no file, so the
/// result's `stamp`, the hash that detects changed files, is 0.
Snapshot for_copy_in(const Folder& folder, Snapshot original);

/// Lull's own scripts are trusted, so they run in this process.
std::vector<Snapshot> read_built_in_scenes();

}  // namespace lull::script
