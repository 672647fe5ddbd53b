// The glow of a wall hit and the confetti of a corner hit. Both depend only on the hit's age.
#pragma once

#include <array>
#include <span>

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::bounce {

class Effects {
 public:
  static constexpr double celebration_seconds = 2.6;

  Effects() = default;
  Effects(Size canvas, Size badge);

  /// `contact` is the middle of the badge's edge on the wall, in device pixels.
  void draw_impact(DrawList& list, Vec2 contact, bool side_wall, double age_s, Color color) const;

  /// `corner` has 0 or 1 on each axis.
  void draw_celebration(DrawList& list, Vec2 corner, double age_s, std::span<const Color> colors,
                        Seed seed) const;

 private:
  Size canvas_;
  Sprite side_light_;
  Sprite floor_light_;
  Sprite corner_light_;
  Sprite halo_;
  std::array<Sprite, 3> confetti_;
};

}  // namespace lull::bounce
