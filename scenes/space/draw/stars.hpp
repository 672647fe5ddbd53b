// Three layers of stars that pass at different speeds. They have no state; each star is a hash of
// its number.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::space {

class Stars {
 public:
  static constexpr int most = 1500;

  Stars() = default;
  Stars(Seed seed, double px_a_unit);

  /// `density` goes from 0 to 100, and `travelled` is in seconds at cruising speed. `warp`, from 0
  /// to 1, stretches stars into streaks.
  void draw(DrawList& list, Size canvas, int density, double travelled, double warp) const;

 private:
  Seed seed_ = 0;
  double unit_ = 1;
  std::array<Sprite, 3> stars_;
  std::array<Sprite, 3> streaks_;
};

}  // namespace lull::space
