// Draws three layers of stars that pass at different speeds. No state is kept: each star's place is
// computed from a hash of its number and the distance flown.
#pragma once

#include "engine/core/math.hpp"
#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::space {

class Stars {
 public:
  static constexpr int most = 1500;

  Stars() = default;

  Stars(Seed seed, double px_a_unit) : seed_(seed), unit_(px_a_unit) {
    for (std::size_t i = 0; i < stars_.size(); ++i) {
      const int side = std::max(3, round_to_int(star_layers[i].size * px_a_unit));
      stars_[i] = Sprite(soft_light({side, side}));
      streaks_[i] = Sprite(soft_light({side, ceil_to_int(star_layers[i].streak * px_a_unit)}, 3));
    }
  }

  /// `density` goes from 0 to 100, and `travelled` is in seconds at cruising speed. `warp`, from 0
  /// to 1, stretches stars into streaks.
  void draw(DrawList& list, Size canvas, int density, double travelled, double warp) const {
    constexpr double margin = 120;
    const double lap = canvas.height / unit_ + 2 * margin;
    const double screens = static_cast<double>(canvas.width) / canvas.height;
    const int count = round_to_int(std::min<double>(most, 1.8 * density * screens));
    for (int i = 0; i < count; ++i) {
      const std::uint64_t star = hash_of(seed_, i);
      const std::size_t depth = i % 16 == 0 ? 2 : i % 16 < 4 ? 1 : 0;
      const StarLayer& layer = star_layers[depth];
      const double laps =
          to_unit(star) + travelled * layer.speed * (0.8 + 0.4 * to_unit(scramble(star))) / lap;
      const double whole = std::floor(laps);
      const std::uint64_t visit = hash_of(star, static_cast<std::int64_t>(whole));
      const Vec2 place{std::floor(to_unit(visit) * canvas.width),
                       std::floor(((laps - whole) * lap - margin) * unit_ * layer.steps_a_px) /
                           layer.steps_a_px};
      const Color color = faded(star_colors[visit % star_colors.size()], layer.brightness);
      glide_centred(list, stars_[depth], place, faded(color, 1 - 0.7 * warp), Blend::add);
      // The furthest stars become streaks only once `warp` is above a half.
      const double streak = depth == 0 ? 2 * warp - 1 : warp;
      draw_centred(list, streaks_[depth], place, faded(color, streak), Blend::add);
    }
  }

 private:
  struct StarLayer {
    double speed;
    double size;
    double streak;
    double brightness;
    double steps_a_px;  ///< positions per pixel; with fewer, a slow star is repainted less often
  };
  static constexpr std::array<StarLayer, 3> star_layers{
      {{5, 3.6, 36, 0.7, 2}, {28, 5, 110, 0.8, 16}, {85, 8, 240, 1, 16}}};
  static constexpr std::array star_colors{rgb(0xffffff), rgb(0xb9d2ff), rgb(0xffe3c2),
                                          rgb(0x9fb6ff)};

  Seed seed_ = 0;
  double unit_ = 1;
  std::array<Sprite, 3> stars_;
  std::array<Sprite, 3> streaks_;
};

}  // namespace lull::space
