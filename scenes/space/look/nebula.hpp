// A band of glowing gas and dark dust across the screen. It is baked in tiles, so that the work can
// be spread out and the empty sky takes no memory.
#pragma once

#include "engine/draw/bitmap.hpp"
#include "scenes/space/look/noise.hpp"
#include "scenes/space/look/themes.hpp"

namespace lull::space {

class Nebula {
 public:
  /// `brightness` runs from 0 to 1.
  Nebula(Seed seed, const Theme& theme, Size canvas, double px_a_unit, double brightness);

  int tile_count() const { return tiles_.width * tiles_.height; }
  Rect tile(int index) const;
  /// Light to be added; empty where there is none.
  Bitmap bake(int index) const;

 private:
  using Light = std::array<float, 4>;  ///< in the order of a pixel, from 0 to 255

  /// Of a place from the middle of the screen, in heights of the field.
  Light light_at(Vec2 p) const;

  Seed seed_;
  const Theme* theme_;
  Noise noise_;
  Size canvas_;
  double unit_;
  double brightness_;
  int step_;  ///< between the pixels that are worked out; the rest lie between those
  Size tiles_;
  Vec2 along_;
  double offset_;
};

}  // namespace lull::space
