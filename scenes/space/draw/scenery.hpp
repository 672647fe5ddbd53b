// The large pictures of one sky, the backdrop of a sector of the game: its nebula, its planet and
// moon, and its boss. Only one sky is in memory. The next is baked (rendered into sprites) while
// the screen is dark between the two: the nebula a tile at a time, the planets on another thread.
#pragma once

#include <optional>

#include "engine/draw/bitmap.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/scene/toolbox.hpp"
#include "scenes/space/draw/noise.hpp"
#include "scenes/space/draw/themes.hpp"
#include "scenes/space/game/world.hpp"

namespace lull::space {

/// A band of glowing gas and dark dust across the screen. It is baked in tiles, so that the work
/// can be spread out and the empty sky takes no memory.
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

/// Paints a planet, lit from the upper left, centred, with room for its atmosphere and its ring.
Bitmap bake_planet(Seed seed, const PlanetKind& kind, double radius_px);

class Scenery {
 public:
  /// All that the pictures depend on.
  struct Inputs {
    std::int64_t sky = -1;
    BossModel boss{};
    Size canvas;
    double px_a_unit = 0;
    int nebula = 0;
    bool planets = false;
    bool operator==(const Inputs&) const = default;
  };

  Scenery(Seed seed, const Toolbox& tools) : seed_(seed), tools_(tools) {}

  /// Bakes until `share` of the work, from 0 to 1, is done. At 1 the scenery can be drawn, and the
  /// call waits for unfinished planets if `may_wait`. Otherwise they fade in when they are ready,
  /// timed by `travelled`, the distance as in `draw_planets`.
  void bake(const Inputs& inputs, double share, bool may_wait, double travelled);

  const Theme& theme() const { return theme_of(seed_, inputs_.sky); }
  const Sprite& boss() const { return boss_; }

  void draw_nebula(DrawList& list) const;
  /// `travelled` is the distance flown under this sky, in seconds at cruising speed.
  void draw_planets(DrawList& list, double travelled) const;
  /// Draws decorative asteroids in the distance.
  void draw_far_rocks(DrawList& list, double seconds) const;

 private:
  struct Tile {
    Sprite sprite;
    Point corner;
  };

  struct Planets {
    Sprite planet;
    Sprite moon;
  };

  Seed sky_seed() const { return hash_of(seed_, inputs_.sky); }
  void begin(const Inputs& inputs);

  Seed seed_;
  Toolbox tools_;
  Inputs inputs_;
  std::optional<Nebula> nebula_;
  std::vector<Tile> tiles_;
  Planets planets_;
  Job<Planets> coming_planets_;
  std::optional<double> planets_fade_in_at_;
  Sprite boss_;
};

}  // namespace lull::space
