// Scenes in Lua, as lines of the catalog.
#pragma once

#include <span>

#include "app/script/folder.hpp"
#include "engine/scene/scene.hpp"

namespace lull::script {

/// What was in a scene's folder at one moment.
struct Reading {
  Folder folder;
  std::uint64_t stamp = 0;
  SceneType type;  ///< each scene that it creates reads the files afresh
};

/// Runs the scripts side by side, just far enough to learn their settings. One that fails is there
/// all the same, with its problem.
std::vector<Reading> read_scenes(std::span<const Folder> folders);

}  // namespace lull::script
