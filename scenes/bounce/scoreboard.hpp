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

struct BoardColors {
  Color label;
  /// That of the scene. A plate of it lies behind the counters, and shows only in a transparent
  /// export, where it keeps them legible over anything.
  Color background;
};

/// Draws counters side by side, in one size.
class CounterRow {
 public:
  CounterRow(Fonts& fonts, double label_px, double value_px)
      : labels_(fonts, label_px, Weight::regular),
        values_(fonts, value_px, Weight::bold),
        padding_(labels_.px()),
        plate_(rounded_rectangle({2 * padding_, height()}, padding_ * 0.8)) {
    labels_.prepare("abcdefghijklmnopqrstuvwxyz ");
    values_.prepare("0123456789:d >–");
  }

  int height() const { return 2 * padding_ + rise() + values_.px() * 3 / 4; }
  int width_of(const Counter& counter) const {
    return std::max(labels_.width(counter.label), values_.width(counter.value)) + 2 * padding_;
  }

  /// `foot` is the middle of the labels' baseline.
  void draw(DrawList& list, std::span<const Counter> counters, int column, Point foot,
            BoardColors colors) const {
    const int width = column * static_cast<int>(counters.size());
    const Rect plate{foot.x - width / 2, foot.y + padding_ - height(), width, height()};
    draw_plate(list, plate, faded(colors.background, 0.7));
    Point pen{plate.x + column / 2, foot.y};
    for (const Counter& counter : counters) {
      labels_.draw(list, counter.label, pen, colors.label, Align::centre);
      values_.draw(list, counter.value, pen - Point{0, rise()}, counter.color, Align::centre);
      pen.x += column;
    }
  }

 private:
  int rise() const { return round_to_int(1.6 * labels_.px()); }

  /// Each half of `plate_` makes one rounded end.
  void draw_plate(DrawList& list, Rect area, Color color) const {
    list.fill({area.x + padding_, area.y, area.width - 2 * padding_, area.height}, color);
    for (const int half : {0, 1}) {
      const int x = half == 0 ? area.x : area.right() - 2 * padding_;
      const DrawList::Layer end(list, {x + half * padding_, area.y, padding_, area.height}, {});
      list.draw(plate_, {x, area.y}, color);
    }
  }

  Lettering labels_;
  Lettering values_;
  int padding_;
  Sprite plate_;
};

class Scoreboard {
 public:
  Scoreboard(Fonts& fonts, const View& view, bool has_countdown)
      : canvas_(view.pixels()), scale_(view.scale), counters_(fonts, 13 * scale_, 26 * scale_) {
    const int side = std::min(canvas_.width, canvas_.height);
    if (has_countdown)
      countdown_.emplace(fonts, std::max(13 * scale_, 0.026 * side),
                         std::max(26 * scale_, 0.1 * side));
  }

  bool has_countdown() const { return countdown_.has_value(); }

  /// `place` positions them, from 0 to 1 on each axis: left to right, and from the bottom up a
  /// quarter of the screen. Nothing is drawn on a screen that is too small for the counters.
  void draw(DrawList& list, std::span<const Counter> counters, const Counter& countdown, Vec2 place,
            BoardColors colors) const {
    const double margin = 32 * scale_;
    const int count = std::max(1, static_cast<int>(counters.size()));
    const int column = std::min(round_to_int(170 * scale_), canvas_.width / count);
    if (column < 100 * scale_ || canvas_.height < 6 * margin) return;

    const int large_width = countdown_ ? countdown_->width_of(countdown) : 0;
    const double spare =
        std::max(0.0, canvas_.width - std::max(column * count, large_width) - 2 * margin);
    Point foot = round_to_point({canvas_.width / 2.0 + spare * (place.x - 0.5),
                                 canvas_.height * (1 - place.y / 4) - margin});
    if (!counters.empty()) counters_.draw(list, counters, column, foot, colors);
    if (!countdown_) return;
    if (!counters.empty()) foot.y -= counters_.height() + countdown_->height() / 6;
    countdown_->draw(list, {&countdown, 1}, large_width, foot, colors);
  }

 private:
  Size canvas_;
  double scale_;
  CounterRow counters_;
  std::optional<CounterRow> countdown_;
};

}  // namespace lull::bounce
