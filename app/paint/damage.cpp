#include "app/paint/damage.hpp"

#include <bit>
#include <numeric>

#include "engine/hash.hpp"

namespace lull {
namespace {

int first_band(const DrawItem& item) { return item.area.y / Damage::tile_height; }
int last_band(const DrawItem& item) { return (item.area.bottom() - 1) / Damage::tile_height; }

}  // namespace

void Damage::update(const DrawList& list) {
  const bool everything = list.canvas() != canvas_;
  canvas_ = list.canvas();
  columns_ = (canvas_.width + tile_width - 1) / tile_width;
  rows_ = (canvas_.height + tile_height - 1) / tile_height;
  hash_tiles(list);
  find_runs(everything);
  stack_runs();
  if (!runs_.empty()) sort_into_bands(list);
}

std::span<const Rect> Damage::runs(int band) const {
  return std::span(runs_).subspan(run_starts_[band], run_starts_[band + 1] - run_starts_[band]);
}

std::span<const std::uint32_t> Damage::items(int band) const {
  return std::span(items_).subspan(item_starts_[band], item_starts_[band + 1] - item_starts_[band]);
}

void Damage::hash_tiles(const DrawList& list) {
  std::swap(hashes_, last_hashes_);
  hashes_.assign(static_cast<std::size_t>(columns_) * rows_,
                 scramble(std::bit_cast<std::uint32_t>(list.background())));
  for (const DrawItem& item : list.items()) {
    const std::uint64_t hash = hash_item(item);
    const int first = item.area.x / tile_width;
    const int last = (item.area.right() - 1) / tile_width;
    for (int band = first_band(item); band <= last_band(item); ++band) {
      std::uint64_t* row = &hashes_[static_cast<std::size_t>(band) * columns_];
      for (int column = first; column <= last; ++column) {
        row[column] = row[column] * golden_gamma + hash;
      }
    }
  }
}

/// A counting sort, which keeps the order within each band.
void Damage::sort_into_bands(const DrawList& list) {
  item_starts_.assign(rows_ + 2, 0);
  for (const DrawItem& item : list.items()) {
    for (int band = first_band(item); band <= last_band(item); ++band) ++item_starts_[band + 2];
  }
  std::partial_sum(item_starts_.begin(), item_starts_.end(), item_starts_.begin());
  items_.resize(item_starts_.back());
  std::uint32_t index = 0;
  for (const DrawItem& item : list.items()) {
    for (int band = first_band(item); band <= last_band(item); ++band) {
      items_[item_starts_[band + 1]++] = index;
    }
    ++index;
  }
}

void Damage::find_runs(bool everything) {
  runs_.clear();
  run_starts_.assign(1, 0);
  for (int band = 0; band < rows_; ++band) {
    const std::size_t row = static_cast<std::size_t>(band) * columns_;
    const auto changed = [&](int column) {
      return column < columns_ &&
             (everything || hashes_[row + column] != last_hashes_[row + column]);
    };
    for (int column = 0; column < columns_; ++column) {
      if (!changed(column)) continue;
      const int first = column;
      while (changed(column)) ++column;
      const Rect run{first * tile_width, band * tile_height, (column - first) * tile_width,
                     tile_height};
      runs_.push_back(intersection(run, rect_at({}, canvas_)));
    }
    run_starts_.push_back(runs_.size());
  }
}

void Damage::stack_runs() {
  constexpr auto none = static_cast<std::size_t>(-1);
  rectangles_.clear();
  last_at_column_.assign(columns_, none);
  for (const Rect& run : runs_) {
    std::size_t& above = last_at_column_[run.x / tile_width];
    if (above != none && rectangles_[above].bottom() == run.y &&
        rectangles_[above].width == run.width) {
      rectangles_[above].height += run.height;
    } else {
      above = rectangles_.size();
      rectangles_.push_back(run);
    }
  }
}

}  // namespace lull
