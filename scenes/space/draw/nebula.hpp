// A band of glowing gas and dark dust across the screen. It is baked in tiles, so that the work can
// be spread out and the empty sky takes no memory.
#pragma once

#include "engine/draw/bitmap.hpp"
#include "scenes/space/draw/noise.hpp"
#include "scenes/space/draw/themes.hpp"

namespace lull::space {

class Nebula {
 public:
  /// `brightness` goes from 0 to 1.
  Nebula(Seed seed, const Theme& theme, Size canvas, double px_a_unit, double brightness);

  int tile_count() const { return tiles_.width * tiles_.height; }
  Rect tile(int index) const;
  /// Bakes one tile, for additive blending. The bitmap is empty if the tile is dark.
  Bitmap bake(int index) const;

 private:
  using Light = std::array<float, 4>;  ///< in the order of a pixel, from 0 to 255

  /// Returns the light at `p`, which is measured from the screen's centre in field heights.
  Light light_at(Vec2 p) const;

  Seed seed_;
  const Theme* theme_;
  Noise noise_;
  Size canvas_;
  double unit_;
  double brightness_;
  int step_;  ///< the spacing of computed pixels; those between are interpolated
  Size tiles_;
  Vec2 along_;
  double offset_;
};

}  // namespace lull::space
