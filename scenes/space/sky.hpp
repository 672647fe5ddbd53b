// The backdrop: clouds, and three layers of stars that pass at different speeds. It has no state;
// each star is a hash of its number.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"
#include "scenes/space/options.hpp"

namespace lull::space {

class Sky {
 public:
  Sky() = default;
  Sky(Seed seed, double px_a_unit);

  /// `travelled` is in seconds at cruising speed. `warp`, from 0 to 1, draws stars out into
  /// streaks.
  void draw(DrawList& list, Size canvas, const Options& options, double travelled,
            double warp) const;

  static constexpr int most_stars = 1500;

 private:
  void draw_clouds(DrawList& list, Size canvas, double brightness, double travelled) const;

  Seed seed_ = 0;
  double unit_ = 1;
  Sprite cloud_;
  std::array<Sprite, 3> stars_;
  Sprite streak_;
};

}  // namespace lull::space
