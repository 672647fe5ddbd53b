// Keeps a sprite from shimmering when it is drawn smaller than its own size.
//
// A painter reads only four of a sprite's pixels for each pixel of the screen. Detail that is finer
// than the screen's pixels would come and go as the sprite moves. So a "level" is drawn in its
// place: a smaller copy without that detail. There are three levels to each halving, which makes
// the change from one to the next hard to see. Width and height have their own levels, so a sprite
// that is squashed one way stays sharp the other way.
#pragma once

#include <unordered_map>

#include "engine/draw/sprite.hpp"

namespace lull {

/// Makes each level when it is first needed, and keeps it for as long as it is likely to be used.
class Levels {
 public:
  /// Returns what to draw for a sprite that is shown at that size: a level, or the sprite itself.
  const Sprite& choose(const Sprite& sprite, Vec2 shown_px);

  /// Frees the levels that are no longer needed. Call it between frames.
  void collect();

 private:
  struct Level {
    Sprite sprite;
    std::weak_ptr<const void> original;
    std::uint64_t last_frame = 0;
    std::uint64_t frames_used = 0;
  };

  std::unordered_map<std::uint64_t, Level> levels_;
  std::size_t bytes_ = 0;
  std::uint64_t frame_ = 1;
};

}  // namespace lull
