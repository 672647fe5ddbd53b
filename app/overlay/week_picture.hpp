// The schedule as a picture of the week: a row for each day, with a bar for the hours of each
// entry.
#pragma once

#include <span>

#include "app/config/part.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

class WeekPicture {
 public:
  static constexpr int height = 20 + 7 * 22;

  /// What the user has just done.
  struct Gesture {
    enum class Type { none, point_at, draw_hours, move_start, move_end };
    Type type = Type::none;
    int day = 0;     ///< 0 is Sunday
    int time_s = 0;  ///< after midnight; for `draw_hours`, when they begin
    int end_s = 0;
    Weekdays days{};
  };

  /// `entries` are in their order of rank. `marked` is the hour that is being previewed.
  Gesture add(Ui& ui, Rect area, std::span<const Part* const> entries, const Part* selected,
              const std::tm& marked);

  static Color color_of(const Part* entry, std::span<const Part* const> entries);

 private:
  /// A point of the week. Row 0 is Monday.
  struct Spot {
    int row = 0;
    int time_s = 0;
  };

  int x_of(int time_s) const;
  Spot spot_at(Point pointer) const;
  Rect bar_of(int row, int from_s, int to_s) const;
  void draw_frame(Brush& brush, Rect area) const;
  void draw_row(Brush& brush, int row, std::span<const Part* const> entries,
                const Part* selected) const;
  Gesture::Type kind_of_drag(Point pointer, const Part* selected) const;
  Gesture follow_drag(Ui& ui) const;

  Rect grid_;
  Spot pressed_;
  Gesture::Type drag_ = Gesture::Type::none;
};

/// Returns the first of the entries that covers that day and time, or null.
const Part* entry_at(std::span<const Part* const> entries, int day, int time_s);

}  // namespace lull
