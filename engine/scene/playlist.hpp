// The looks that take turns, and their order.
#pragma once

#include <vector>

#include "engine/scene/scene.hpp"

namespace lull {

/// A scene, and what is special about it in its turns.
struct Look {
  const SceneType* type = nullptr;
  std::string preset{};  ///< that it comes from, if any
  Settings settings{};   ///< laid over the run's

  bool operator==(const Look&) const = default;
};

struct Playlist {
  std::vector<Look> looks;
  Ticks turn_length = 0;  ///< how long each look stays, if there are several; 0 is for ever
  bool shuffle = false;

  bool operator==(const Playlist&) const = default;
};

/// Which look has the given turn. Shuffled, each round shows every look once, and no round starts
/// with the look that ended the last.
const Look& look_of_turn(const Playlist& playlist, Seed seed, std::int64_t turn);

}  // namespace lull
