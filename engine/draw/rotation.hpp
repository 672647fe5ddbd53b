// Turns a finished frame by quarter turns, for a monitor that hangs on its side.
//
// Each sprite is replaced by a turned copy, so that the painters do the same work as for an upright
// frame, and need know nothing of this.
#pragma once

#include <unordered_map>

#include "engine/draw/draw_list.hpp"

namespace lull {

/// Clockwise. The value is the number of quarter turns.
enum class Rotation { none, right, upside_down, left };

constexpr Size rotated(Size size, Rotation rotation) {
  const bool is_sideways = rotation == Rotation::right || rotation == Rotation::left;
  return is_sideways ? Size{size.height, size.width} : size;
}

/// Keeps the turned copy of each sprite for as long as the sprite lives.
class Rotator {
 public:
  /// Afterwards, nothing more may be drawn in the list until it is cleared.
  void rotate(DrawList& list, Rotation rotation);

 private:
  struct Copy {
    std::weak_ptr<const void> original;
    Sprite sprite;
  };

  const Sprite& copy_of(const Sprite& sprite);

  Rotation rotation_ = Rotation::none;
  std::unordered_map<std::uint64_t, Copy> copies_;  ///< by the original's id
};

}  // namespace lull
