// A rectangle of values, row after row.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace lull {

template <typename T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size) : size_(size), cells_(index(0, size.height)) {}

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  bool empty() const { return cells_.empty(); }

  T& at(int x, int y) { return cells_[index(x, y)]; }
  const T& at(int x, int y) const { return cells_[index(x, y)]; }
  std::span<T> row(int y) { return cells().subspan(index(0, y), size_.width); }
  std::span<const T> row(int y) const { return cells().subspan(index(0, y), size_.width); }
  std::span<T> cells() { return cells_; }
  std::span<const T> cells() const { return cells_; }

  bool operator==(const Grid&) const = default;

 private:
  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * size_.width + x; }

  Size size_;
  std::vector<T> cells_;
};

/// Returns a grid in which each cell is `value_at(x, y)`.
template <typename Function>
auto generate(Size size, Function value_at) {
  Grid<decltype(value_at(0, 0))> grid(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) grid.at(x, y) = value_at(x, y);
  }
  return grid;
}

template <typename T>
Grid<T> transposed(const Grid<T>& grid) {
  return generate({grid.height(), grid.width()}, [&](int x, int y) { return grid.at(y, x); });
}

}  // namespace lull
