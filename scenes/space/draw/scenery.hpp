// The large pictures of one sky: its nebula, its planet and moon, and its boss. Only one sky's are
// kept. The next are baked while the ship is between the two, and the sky is dark: the nebula a
// tile at a time, and the planets in the background.
#pragma once

#include <optional>

#include "engine/draw/draw_list.hpp"
#include "engine/scene/toolbox.hpp"
#include "scenes/space/draw/nebula.hpp"
#include "scenes/space/game/world.hpp"

namespace lull::space {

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

  /// Bakes until `share` of the work is done; the scenery can be drawn once that is 1. Unless
  /// `may_wait` is set, late planets are not waited for, and fade in from `travelled` on.
  void bake(const Inputs& inputs, double share, bool may_wait, double travelled);

  const Theme& theme() const { return theme_of(seed_, inputs_.sky); }
  const Sprite& boss() const { return boss_; }

  void draw_nebula(DrawList& list) const;
  /// `travelled` is the distance flown under this sky, in seconds at cruising speed.
  void draw_planets(DrawList& list, double travelled) const;
  /// Draws decorative asteroids in the distance.
  void draw_far_rocks(DrawList& list, double seconds) const;

 private:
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
  std::vector<Sprite> tiles_;
  Planets planets_;
  Job<Planets> coming_planets_;
  std::optional<double> planets_fade_in_at_;
  Sprite boss_;
};

}  // namespace lull::space
