// Where the cells of one layer of rain lie.
#pragma once

#include "engine/core/geometry.hpp"

namespace lull::matrix {

/// Rows count from where the heads start, which is the bottom for rain that runs up.
struct CellGrid {
  View view{};
  double cell = 1;  ///< in logical pixels
  bool upward = false;

  int columns() const { return std::max(1, floor_to_int(view.size.x / cell)); }
  int rows() const { return std::max(1, ceil_to_int(view.size.y / cell)); }
  double cell_px() const { return cell * view.scale; }

  /// The middle of a column or row, in device pixels. Spare width is shared out between the
  /// columns.
  double x(double column) const { return (column + 0.5) * view.size.x / columns() * view.scale; }
  double y(double row) const {
    return upward ? view.size.y * view.scale - (row + 0.5) * cell_px() : (row + 0.5) * cell_px();
  }

  bool operator==(const CellGrid&) const = default;
};

/// A head and its tail, in rows.
struct Streak {
  double head = 0;
  double rows_a_tick = 0;
  double length = 1;
  double strength = 1;  ///< of the tail; over 1, it stays at its brightest for a while
};

}  // namespace lull::matrix
