// The shooter's sprites and colours, baked for one scale.
#pragma once

#include "engine/draw/art.hpp"
#include "engine/draw/sprite.hpp"
#include "scenes/space/world.hpp"

namespace lull::space {

inline constexpr Color hero_light = rgb(0x4fd8ff);
inline constexpr Color bolt_light = rgb(0xff4f6d);
inline constexpr Color fire_light = rgb(0xffa23e);
inline constexpr std::array<Color, breed_count> breed_lights{rgb(0x3ee8a6), rgb(0xff5f8f),
                                                             rgb(0xffb340), rgb(0xb48cff)};
inline constexpr std::array<Color, power_count> power_lights{rgb(0xffd84d), rgb(0xff7ad9),
                                                             rgb(0x5ff2ff)};

/// A ship, turned to several angles in advance, since an upright item is much cheaper to paint.
class Poses {
 public:
  static constexpr int degrees_a_step = 3;

  Poses() = default;
  Poses(const Bitmap& upright, int steps_each_way);

  /// The nearest that there is, clockwise.
  const Sprite& at(double degrees) const;

 private:
  std::vector<Sprite> sprites_;
};

struct Sprites {
  Sprites() = default;
  Sprites(Art& art, double px_a_unit);

  double unit = 0;  ///< device pixels to a field unit
  Poses hero;
  std::array<Poses, breed_count> enemies;
  std::array<Sprite, power_count> power_ups;
  Sprite life;

  // Light, to be added.
  Sprite laser;
  Sprite bolt;
  Sprite flame;
  Sprite shield;
  Sprite spark;
  Sprite small_glow;
  Sprite glow;
  Sprite flash;
  std::vector<Sprite> rings;  ///< from small to large
};

}  // namespace lull::space
