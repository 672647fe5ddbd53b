// The row of counters at the foot of the screen, and above it the time until the next corner.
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
  struct Colors {
    Color label;
    /// That of the scene. A plate of it lies behind the counters, and shows only in a transparent
    /// export, where it keeps them legible over anything.
    Color background;
  };

  Scoreboard(Fonts& fonts, const View& view)
      : canvas_(view.pixels()),
        scale_(view.scale),
        labels_(fonts, 13 * scale_, Weight::regular),
        values_(fonts, 26 * scale_, Weight::bold),
        large_label_(fonts, std::max(13 * scale_, 0.028 * shorter_side()), Weight::regular),
        large_value_(fonts, std::max(26 * scale_, 0.11 * shorter_side()), Weight::bold) {
    labels_.prepare(label_letters);
    values_.prepare(value_letters);
  }

  /// Call this before drawing a countdown, so that drawing allocates nothing.
  void prepare_countdown() const {
    large_label_.prepare(label_letters);
    large_value_.prepare(value_letters);
  }

  /// `place` positions them, from 0 to 1 on each axis: left to right, and from the bottom up a
  /// quarter of the screen. Nothing is drawn on a screen that is too small for the counters.
  void draw(DrawList& list, std::span<const Counter> counters, const Counter* countdown, Vec2 place,
            Colors colors) const {
    const double margin = 32 * scale_;
    const auto count = static_cast<double>(counters.size());
    const double column = std::min(170 * scale_, canvas_.width / std::max(1.0, count));
    if (column < 100 * scale_ || canvas_.height < 6 * margin) return;

    const double width =
        std::max(column * count, countdown == nullptr ? 0 : 6.0 * large_value_.px());
    const double spare = std::max(0.0, canvas_.width - width - 2 * margin);
    const Vec2 foot{canvas_.width / 2.0 + spare * (place.x - 0.5),
                    canvas_.height * (1 - place.y / 4) - margin};
    Vec2 pen{foot.x - column * (count - 1) / 2, foot.y};
    for (const Counter& counter : counters) {
      draw_one(list, counter, round_to_point(pen), labels_, values_, colors);
      pen.x += column;
    }
    if (countdown == nullptr) return;
    const double row_height = counters.empty() ? 0 : 76 * scale_;
    draw_one(list, *countdown, round_to_point(foot - Vec2{0, row_height}), large_label_,
             large_value_, colors);
  }

 private:
  static constexpr std::string_view label_letters = "abcdefghijklmnopqrstuvwxyz ";
  static constexpr std::string_view value_letters = "0123456789:d >–";

  int shorter_side() const { return std::min(canvas_.width, canvas_.height); }

  /// `pen` is the middle of the label's baseline.
  static void draw_one(DrawList& list, const Counter& counter, Point pen, const Lettering& label,
                       const Lettering& value, Colors colors) {
    const int rise = round_to_int(1.6 * label.px());
    const int padding = label.px() * 3 / 4;
    const int half = std::max(label.width(counter.label), value.width(counter.value)) / 2 + padding;
    const int top = pen.y - rise - value.px() * 3 / 4 - padding;
    list.fill({pen.x - half, top, 2 * half, pen.y + padding - top}, faded(colors.background, 0.7));
    label.draw(list, counter.label, pen, colors.label, Align::centre);
    value.draw(list, counter.value, pen - Point{0, rise}, counter.color, Align::centre);
  }

  Size canvas_;
  double scale_;
  Lettering labels_;
  Lettering values_;
  Lettering large_label_;
  Lettering large_value_;
};

}  // namespace lull::bounce
