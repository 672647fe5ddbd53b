// The badge at one size, ready to draw at any moment of its animation.
#pragma once

#include "engine/draw/draw_list.hpp"

namespace lull::bounce {

class BadgeSprites {
 public:
  /// One frame. Either sprite may be empty, and a long animation's are smaller than the badge.
  struct Frame {
    Sprite tinted;
    Sprite plain;  ///< in its own colours
    int duration_ms = 1;
  };

  BadgeSprites() = default;
  /// `frames` must not be empty. `still` is the index of the frame to show when nothing may move.
  BadgeSprites(Size size, std::vector<Frame> frames, std::size_t still = 0);

  Size size() const { return size_; }
  /// Draws the same sprites at another size from now on, which is slower and less sharp.
  void stretch_to(Size size) { size_ = size; }

  /// Without `seconds`, it draws the still frame. A `corner` on whole pixels is the fastest.
  void draw(DrawList& list, Vec2 corner, Color tint, std::optional<double> seconds) const;

 private:
  const Frame& frame_at(double seconds) const;

  Size size_;
  std::vector<Frame> frames_;
  std::vector<double> ends_ms_;
  std::size_t still_ = 0;
};

}  // namespace lull::bounce
