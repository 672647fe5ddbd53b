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
  Scoreboard(Fonts& fonts, double scale)
      : scale_(scale),
        labels_(fonts, 13 * scale, Weight::regular),
        values_(fonts, 26 * scale, Weight::bold) {
    labels_.prepare("abcdefghijklmnopqrstuvwxyz ");
    values_.prepare("0123456789:d >–");
  }

  /// `place` positions the row, from 0 to 1 on each axis: left to right, and from the bottom up a
  /// quarter of the screen. Nothing is drawn on a screen that is too small for the counters.
  void draw(DrawList& list, Size canvas, std::span<const Counter> counters, Vec2 place,
            Color label_color) const {
    const double margin = 32 * scale_;
    const auto count = static_cast<double>(counters.size());
    const double column = std::min(170 * scale_, canvas.width / count);
    if (column < 100 * scale_ || canvas.height < 6 * margin) return;

    const double spare = std::max(0.0, canvas.width - column * count - 2 * margin);
    const double left = (canvas.width - column * count) / 2 + spare * (place.x - 0.5);
    Vec2 pen{left + column / 2, canvas.height * (1 - place.y / 4) - margin};
    for (const Counter& counter : counters) {
      labels_.draw(list, counter.label, round_to_point(pen), label_color, Align::centre);
      values_.draw(list, counter.value, round_to_point(pen - Vec2{0, 21 * scale_}), counter.color,
                   Align::centre);
      pen.x += column;
    }
  }

 private:
  double scale_;
  Lettering labels_;
  Lettering values_;
};

}  // namespace lull::bounce
