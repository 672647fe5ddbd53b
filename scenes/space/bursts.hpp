// Explosions and other passing light. Only where and when each began is kept: its particles are
// worked out from that, so they cost nothing while a run is skipped.
#pragma once

#include "engine/draw/draw_list.hpp"
#include "scenes/space/sprites.hpp"

namespace lull::space {

class Bursts {
 public:
  static constexpr std::size_t most_items = 2400;

  /// Takes the place of the oldest.
  void add(const Happening& happening, double now_s) {
    recent_[count_++ % recent_.size()] = {happening, now_s};
  }
  void draw(DrawList& list, const Sprites& sprites, double now_s, bool flashes) const;

 private:
  struct Burst {
    Happening happening;
    double began_s = -10;
  };

  std::array<Burst, 40> recent_{};
  std::size_t count_ = 0;
};

}  // namespace lull::space
