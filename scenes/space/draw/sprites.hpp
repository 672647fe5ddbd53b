// The space shooter's sprites and colours that are the same in every sector. The sprites are baked
// (rendered once and kept) for one screen scale.
#pragma once

#include <functional>

#include "engine/core/math.hpp"
#include "engine/core/time.hpp"
#include "engine/draw/picture.hpp"
#include "engine/draw/sprite.hpp"
#include "scenes/space/game/world.hpp"

namespace lull::space {

/// Sprites of one object at several sizes or angles, which are much cheaper to paint than a
/// stretched or rotated sprite. Each is baked when first wanted, so the first frame is not delayed.
class Series {
 public:
  Series() = default;
  /// `bake` makes each of the `count` sprites, given its place in the series from 0 to 1.
  Series(int count, std::function<Bitmap(double)> bake) : bake_(std::move(bake)), sprites_(count) {}

  /// Returns the sprite nearest to that place in the series.
  const Sprite& at(double share) const { return sprite(round_to_int(clamp01(share) * last())); }

  /// Bakes the next sprite before it is needed. Returns false once all are baked.
  bool bake_ahead() {
    if (baked_ahead_ == sprites_.size()) return false;
    sprite(baked_ahead_++);
    return true;
  }

 private:
  double last() const { return static_cast<double>(sprites_.size() - 1); }

  const Sprite& sprite(std::size_t index) const {
    if (sprites_[index].empty())
      sprites_[index] = Sprite(bake_(static_cast<double>(index) / last()));
    return sprites_[index];
  }

  std::function<Bitmap(double)> bake_;
  mutable std::vector<Sprite> sprites_;
  std::size_t baked_ahead_ = 0;
};

inline constexpr Color hero_light = rgb(0x4fd8ff);
inline constexpr Color bolt_light = rgb(0xff4f6d);
inline constexpr Color fire_light = rgb(0xffa23e);
inline constexpr std::array<Color, breed_count> breed_lights{rgb(0x3ee8a6), rgb(0xff5f8f),
                                                             rgb(0xffb340), rgb(0xb48cff)};
inline constexpr std::array<Color, boss_model_count> boss_lights{rgb(0xff6a4d), rgb(0x3fc8ff),
                                                                 rgb(0xb4f03c)};
inline constexpr std::array<Color, power_count> power_lights{rgb(0xffd84d), rgb(0xff7ad9),
                                                             rgb(0x5ff2ff)};

/// A ship tilts (banks) as it moves sideways. At most it rotates by these angles, and its wings
/// narrow to `banked_span` of their width.
inline constexpr double hero_bank_degrees = 8;
inline constexpr double enemy_bank_degrees = 20;
inline constexpr double banked_span = 0.84;

inline constexpr double shock_front_width = 14;

/// The age of the last fireball sprite. At 1 there would be nothing left to see.
inline constexpr double oldest_fireball = 0.94;
inline constexpr int fireball_count = 12;

/// How wide the fireball sprite for an `age` from 0 to 1 is drawn, in the game's units.
inline double fireball_width(double age) {
  constexpr int last = fireball_count - 1;
  const double rest = 1 - oldest_fireball * round_to_int(age * last) / last;
  return 136 * (1 - 0.62 * rest * rest * rest);
}

struct Sprites {
  Sprites() = default;
  Sprites(Pictures& pictures, double px_a_unit);

  /// Bakes up to `count` more sprites of the `Series` below, so that later frames need not.
  void bake_ahead(Ticks count);

  double unit = 0;  ///< device pixels per unit of length in the game
  Series hero;      ///< from banking anticlockwise to clockwise
  std::array<Series, breed_count> enemies;
  std::array<Sprite, power_count> power_ups;
  Sprite life;

  // The sprites below are light, drawn with additive blending.
  Sprite laser;
  Sprite bolt;
  Series flames;        ///< from short to long
  Series enemy_flames;  ///< like `flames`, but white and pointing up
  Sprite shield;
  Sprite spark;
  Sprite small_glow;
  Sprite glow;
  Sprite flash;
  Sprite beam;         ///< one section of a boss's beam
  Sprite shock_front;  ///< a piece of a ring, with its outside at the top
  Series rings;        ///< from small to large
  Series fireballs;    ///< from bursting out to dying away; see `fireball_width`
};

}  // namespace lull::space
