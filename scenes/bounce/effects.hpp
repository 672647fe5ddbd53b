// The glow of a wall hit and the confetti of a corner hit. Both depend only on the hit's age.
#pragma once

#include <array>
#include <span>

#include "engine/core/math.hpp"
#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::bounce {

class Effects {
 public:
  static constexpr double celebration_seconds = 2.6;

  Effects() = default;

  Effects(Size canvas, Size badge) : canvas_(canvas) {
    const double unit = std::min(canvas.width, canvas.height);
    side_light_ = light(unit * 0.09, badge.height * 1.9);
    floor_light_ = light(badge.width * 1.6, unit * 0.09);
    corner_light_ = light(unit * 0.7, unit * 0.7);
    halo_ = light(unit * 0.04, unit * 0.04);
    for (std::size_t i = 0; i < confetti_.size(); ++i) {
      confetti_[i] = Sprite(disc(unit * 0.0026 * (static_cast<double>(i) + 1.3)));
    }
  }

  /// Draws a wall hit's glow at `contact`, the middle of the touching edge, in device pixels.
  void draw_impact(DrawList& list, Vec2 contact, bool side_wall, double age_s, Color color) const {
    if (age_s < 0 || age_s >= impact_seconds) return;
    const double left = 1 - age_s / impact_seconds;
    draw_centred(list, side_wall ? side_light_ : floor_light_, contact,
                 faded(color, 0.8 * left * left), Blend::over);
  }

  /// Draws a corner hit's glow and confetti. `corner` is 0 (left, top) or 1 on each axis.
  void draw_celebration(DrawList& list, Vec2 corner, double age_s, std::span<const Color> colors,
                        Seed seed) const {
    if (age_s < 0 || age_s >= celebration_seconds) return;
    const Vec2 origin{corner.x * canvas_.width, corner.y * canvas_.height};
    const double unit = std::min(canvas_.width, canvas_.height);
    const double glow = smoothstep(0, 0.08, age_s) * smoothstep(1.5, 0, age_s);
    draw_centred(list, corner_light_, origin, faded(mix(colors[0], white, 0.6), glow), Blend::over);

    Random random(seed, "confetti");
    for (int i = 0; i < confetti_count; ++i) {
      const Vec2 spread = heading(random.between(3, 87));
      const Vec2 direction{spread.x * (1 - 2 * corner.x), spread.y * (1 - 2 * corner.y)};
      const double reach = unit * mix(0.15, 1.05, std::sqrt(random.unit()));
      const double life = celebration_seconds * random.between(0.55, 1);
      const Sprite& dot = confetti_[random.below(static_cast<int>(confetti_.size()))];
      const Color color = faded(colors[i % colors.size()], smoothstep(life, life * 0.5, age_s));
      // Confetti is thrown hard, is slowed by the air, and then sinks.
      const Vec2 at = origin + direction * (reach * (1 - std::exp(-2.6 * age_s))) +
                      Vec2{0, unit * 0.035 * age_s * age_s};
      draw_centred(list, halo_, at, faded(color, 0.35), Blend::over);
      glide_centred(list, dot, at, color, Blend::over);
    }
  }

 private:
  static constexpr double impact_seconds = 0.55;
  static constexpr int confetti_count = 220;
  // No side of a glow's sprite is longer than this, to limit its memory on huge screens.
  static constexpr double largest_light_px = 900;

  static Sprite light(double width, double height) {
    return Sprite(soft_light(
        round_to_size({std::min(width, largest_light_px), std::min(height, largest_light_px)})));
  }

  Size canvas_;
  Sprite side_light_;
  Sprite floor_light_;
  Sprite corner_light_;
  Sprite halo_;
  std::array<Sprite, 3> confetti_;
};

}  // namespace lull::bounce
