// The row of counters at the foot of the screen.
#pragma once

#include <span>
#include <string>

#include "engine/draw/lettering.hpp"

namespace lull::bounce {

struct Counter {
  std::string_view label;
  std::string value;
  Color color;
};

class Scoreboard {
 public:
  Scoreboard(Fonts& fonts, double scale);

  /// `place` goes from 0 to 1: left to right, and from the bottom upwards. Nothing is drawn on a
  /// screen that is too small for the counters.
  void draw(DrawList& list, Size canvas, std::span<const Counter> counters, Vec2 place,
            Color label_color) const;

 private:
  double scale_;
  Lettering labels_;
  Lettering values_;
};

}  // namespace lull::bounce
