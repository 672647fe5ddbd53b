// The scenes that take turns, and their order.
#pragma once

#include <vector>

#include "engine/scene/scene.hpp"

namespace lull {

struct Playlist {
  std::vector<const SceneType*> scenes;
  Ticks turn_length = 0;  ///< how long each scene stays, if there are several; 0 is for ever
  bool shuffle = false;

  bool operator==(const Playlist&) const = default;
};

/// Which scene has the given turn. Shuffled, each round shows every scene once, and no round starts
/// with the scene that ended the last.
const SceneType& scene_of_turn(const Playlist& playlist, Seed seed, std::int64_t turn);

}  // namespace lull
