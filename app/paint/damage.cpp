#include "app/paint/damage.hpp"

#include <utility>

#include "engine/hash.hpp"

namespace lull {
namespace {

/// To the window system, starting a row costs about as much as copying this many pixels.
constexpr int bridged_gap = 96;

/// Items are clipped to the canvas, and an unsigned division is a mere shift.
int tile_of(int px, unsigned tile) { return static_cast<int>(static_cast<unsigned>(px) / tile); }
int first_band(const DrawItem& item) { return tile_of(item.area.y, Damage::tile_height); }
int last_band(const DrawItem& item) { return tile_of(item.area.bottom() - 1, Damage::tile_height); }

}  // namespace

void Damage::update(const DrawList& list) {
  const bool everything = list.canvas() != canvas_ || list.background() != background_;
  background_ = list.background();
  canvas_ = list.canvas();
  columns_ = (canvas_.width + tile_width - 1) / tile_width;
  rows_ = (canvas_.height + tile_height - 1) / tile_height;
  if (everything) {
    tiles_ = last_tiles_ = {std::vector<std::uint64_t>(static_cast<std::size_t>(columns_) * rows_),
                            std::vector<std::uint8_t>(rows_)};
  }
  hash_tiles(list);
  find_runs(everything);
  stack_runs();
  if (!runs_.empty()) sort_into_bands(list);
}

std::span<const Rect> Damage::runs(int band) const {
  return std::span(runs_).subspan(run_starts_[band], run_starts_[band + 1] - run_starts_[band]);
}

void Damage::hash_tiles(const DrawList& list) {
  std::swap(tiles_, last_tiles_);
  const auto row_of = [&](int band) {
    return &tiles_.hashes[static_cast<std::size_t>(band) * columns_];
  };
  for (int band = 0; band < rows_; ++band) {
    if (std::exchange(tiles_.band_is_used[band], 0) != 0) std::fill_n(row_of(band), columns_, 0);
  }
  for (const DrawItem& item : list.items()) {
    const std::uint64_t hash = hash_item(item);
    const int first = tile_of(item.area.x, tile_width);
    const int last = tile_of(item.area.right() - 1, tile_width);
    for (int band = first_band(item); band <= last_band(item); ++band) {
      std::uint64_t* row = row_of(band);
      tiles_.band_is_used[band] = 1;
      for (int column = first; column <= last; ++column) {
        row[column] = row[column] * golden_gamma + hash;
      }
    }
  }
}

void Damage::sort_into_bands(const DrawList& list) {
  items_.resize(rows_);
  for (auto& band : items_) band.clear();
  std::uint32_t index = 0;
  for (const DrawItem& item : list.items()) {
    for (int band = first_band(item); band <= last_band(item); ++band) {
      const std::size_t run = run_starts_[band] + first_run(band, item.area.x);
      if (run < run_starts_[band + 1] && runs_[run].x < item.area.right())
        items_[band].push_back(index);
    }
    ++index;
  }
}

void Damage::find_runs(bool everything) {
  runs_.clear();
  run_starts_.assign(1, 0);
  first_runs_.resize(tiles_.hashes.size());
  for (int band = 0; band < rows_; ++band) {
    const std::size_t row = static_cast<std::size_t>(band) * columns_;
    const auto changed = [&](int column) {
      return column < columns_ &&
             (everything || tiles_.hashes[row + column] != last_tiles_.hashes[row + column]);
    };
    const bool empty = tiles_.band_is_used[band] == 0 && last_tiles_.band_is_used[band] == 0;
    for (int column = 0; column < columns_ && (everything || !empty);) {
      const int gap = column;
      while (column < columns_ && !changed(column)) ++column;
      const int first = column;
      while (changed(column)) ++column;
      std::fill_n(&first_runs_[row + gap], column - gap,
                  static_cast<std::uint16_t>(runs_.size() - run_starts_.back()));
      const Rect run{first * tile_width, band * tile_height, (column - first) * tile_width,
                     tile_height};
      if (!run.empty()) runs_.push_back(intersection(run, rect_at({}, canvas_)));
    }
    run_starts_.push_back(runs_.size());
  }
}

void Damage::stack_runs() {
  constexpr auto none = static_cast<std::size_t>(-1);
  rectangles_.clear();
  last_at_column_.assign(columns_, none);
  for (auto next = runs_.begin(); next != runs_.end();) {
    Rect run = *next++;
    for (; next != runs_.end() && next->y == run.y && next->x - run.right() <= bridged_gap;
         ++next) {
      run.width = next->right() - run.x;
    }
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
