#include "app/paint/damage.hpp"

#include <utility>

namespace lull {
namespace {

/// Spans that are at most this many pixels apart go to the window system as one rectangle. When it
/// copies pixels, starting another row costs about as much as copying a gap of this width.
constexpr int bridged_gap = 96;
constexpr auto no_rectangle = static_cast<std::size_t>(-1);

/// Returns the index of the tile that holds a pixel coordinate. Items are clipped to the canvas, so
/// `px` is never negative and can be divided unsigned, which compiles to a single shift.
int tile_of(int px) { return static_cast<int>(static_cast<unsigned>(px) / Damage::tile_side); }

/// Calls `visit(row, left, right)` for each row of tiles that the item touches. `left` and `right`
/// are the item's extent in that row, in pixels.
template <typename Visit>
void for_each_tile_row(const DrawList& list, const DrawItem& item, Visit visit) {
  const Rect area = item.area;
  const int first_row = tile_of(area.y);
  const int last_row = tile_of(area.bottom() - 1);
  if (item.quad == 0) [[likely]] {
    for (int row = first_row; row <= last_row; ++row) visit(row, area.x, area.right());
    return;
  }
  for (int row = first_row; row <= last_row; ++row) {
    const Rect band{area.x, row * Damage::tile_side, area.width, Damage::tile_side};
    const Rect part = list.quad_of(item).narrowed(intersection(band, area));
    if (!part.empty()) visit(row, part.x, part.right());
  }
}

}  // namespace

void Damage::update(const DrawList& list, std::uint64_t age) {
  const bool everything = list.canvas() != canvas_ || list.background() != background_;
  canvas_ = list.canvas();
  background_ = list.background();
  const Size grid{tile_of(canvas_.width + tile_side - 1), tile_of(canvas_.height + tile_side - 1)};
  if (grid != next_spans_.size()) {
    tiles_ = last_tiles_ = {Grid<std::uint64_t>(grid), std::vector<std::uint8_t>(grid.height)};
    changed_in_ = Grid<std::uint64_t>(grid);
    next_spans_ = Grid<std::uint32_t>(grid);
  }
  ++frame_;
  hash_tiles(list);
  if (everything) {
    std::ranges::fill(changed_in_.cells(), frame_);
    row_changed_in_.assign(grid.height, frame_);
  } else {
    note_changes();
  }

  find_spans(frame_);
  join_spans();
  const std::uint64_t first_missed = age == 0 ? 0 : frame_ + 1 - age;
  if (first_missed != frame_) find_spans(first_missed);
  sort_into_spans(list, first_missed);
}

void Damage::hash_tiles(const DrawList& list) {
  std::swap(tiles_, last_tiles_);
  Grid<std::uint64_t>& hashes = tiles_.hashes;
  for (int row = 0; row < hashes.height(); ++row) {
    if (tiles_.row_is_used[row] != 0) std::fill_n(&hashes.at(0, row), hashes.width(), 0);
    tiles_.row_is_used[row] = 0;
  }
  int open_mixes = 0;
  for (const DrawItem& item : list.items()) {
    open_mixes += item.mixes_opened();
    const std::uint64_t hash = list.hash(item);
    for_each_tile_row(list, item, [&](int row, int left, int right) {
      if (item.is_opaque != 0 && open_mixes == 0) [[unlikely]]
        forget_hidden(list, item, row, left, right);
      std::uint64_t* tiles = &hashes.at(0, row);
      tiles_.row_is_used[row] = 1;
      for (int column = tile_of(left); column <= tile_of(right - 1); ++column)
        tiles[column] = tiles[column] * golden_gamma + hash;
    });
  }
}

/// Clears the hashes of the tiles between `left` and `right`, if the item hides all of them.
void Damage::forget_hidden(const DrawList& list, const DrawItem& item, int row, int left,
                           int right) {
  const int first = tile_of(left + tile_side - 1);
  const int count = tile_of(right) - first;
  const Rect tiles{first * tile_side, row * tile_side, count * tile_side, tile_side};
  if (count > 0 && list.hides(item, intersection(tiles, rect_at({}, canvas_))))
    std::fill_n(&tiles_.hashes.at(first, row), count, 0);
}

void Damage::note_changes() {
  const int columns = changed_in_.width();
  const std::uint64_t frame = frame_;
  for (int row = 0; row < changed_in_.height(); ++row) {
    if (tiles_.row_is_used[row] == 0 && last_tiles_.row_is_used[row] == 0) continue;
    const std::uint64_t* now = &tiles_.hashes.at(0, row);
    const std::uint64_t* before = &last_tiles_.hashes.at(0, row);
    if (std::equal(now, now + columns, before)) continue;
    row_changed_in_[row] = frame;
    std::uint64_t* changed_in = &changed_in_.at(0, row);
    for (int column = 0; column < columns; ++column)
      changed_in[column] = now[column] == before[column] ? changed_in[column] : frame;
  }
}

/// Builds the spans from the tiles that changed in `first_frame` or later.
void Damage::find_spans(std::uint64_t first_frame) {
  spans_.clear();
  row_ends_.clear();
  for (int row = 0; row < changed_in_.height(); ++row) {
    if (row_changed_in_[row] >= first_frame) find_spans_in_row(row, first_frame);
    row_ends_.push_back(static_cast<std::uint32_t>(spans_.size()));
  }
}

void Damage::find_spans_in_row(int row, std::uint64_t first_frame) {
  const int columns = changed_in_.width();
  const std::uint64_t* changed_in = &changed_in_.at(0, row);
  const auto changed = [&](int column) { return changed_in[column] >= first_frame; };
  for (int column = 0; column < columns;) {
    const int gap = column;
    while (column < columns && !changed(column)) ++column;
    const int first = column;
    const int limit = std::min(columns, first + longest_span / tile_side);
    while (column < limit && changed(column)) ++column;
    std::fill_n(&next_spans_.at(gap, row), column - gap, static_cast<std::uint32_t>(spans_.size()));
    const Rect span{first * tile_side, row * tile_side, (column - first) * tile_side, tile_side};
    if (!span.empty()) spans_.push_back(intersection(span, rect_at({}, canvas_)));
  }
}

void Damage::sort_into_spans(const DrawList& list, std::uint64_t first_frame) {
  if (spans_.empty()) return;
  if (items_.size() < spans_.size()) items_.resize(spans_.size());
  for (std::size_t span = 0; span < spans_.size(); ++span) items_[span].clear();
  open_mixes_.assign(1, 0);  // the whole list counts as one
  std::uint32_t index = 0;
  for (const DrawItem& item : list.items()) {
    if (item.kind == DrawItem::Kind::mix_start) open_mixes_.push_back(index + 1);
    if (item.kind == DrawItem::Kind::mix_end) open_mixes_.pop_back();
    for_each_tile_row(list, item, [&](int row, int left, int right) {
      if (row_changed_in_[row] < first_frame) return;
      std::uint32_t span = next_spans_.at(tile_of(left), row);
      for (; span < row_ends_[row] && spans_[span].x < right; ++span) {
        std::vector<std::uint32_t>& items = items_[span];
        if (list.hides(item, spans_[span])) [[unlikely]]
          items.erase(std::ranges::lower_bound(items, open_mixes_.back()), items.end());
        items.push_back(index);
      }
    });
    ++index;
  }
}

void Damage::join_spans() {
  rectangles_.clear();
  last_at_column_.assign(next_spans_.width(), no_rectangle);
  std::uint32_t row_start = 0;
  for (const std::uint32_t row_end : row_ends_) {
    const std::span row = std::span(spans_).subspan(row_start, row_end - row_start);
    row_start = row_end;
    int width = 0;
    for (const Rect& span : row) width += span.width;
    // Whole rows lie together in memory, and are copied about twice as fast as parts of rows.
    if (2 * width > canvas_.width) {
      add_rectangle({0, row[0].y, canvas_.width, row[0].height});
      continue;
    }
    for (auto next = row.begin(); next != row.end();) {
      Rect area = *next++;
      for (; next != row.end() && next->x - area.right() <= bridged_gap; ++next)
        area.width = next->right() - area.x;
      add_rectangle(area);
    }
  }
}

/// Lengthens the rectangle above instead, if that has the same left and right edges.
void Damage::add_rectangle(Rect area) {
  std::size_t& above = last_at_column_[tile_of(area.x)];
  if (above != no_rectangle && rectangles_[above].bottom() == area.y &&
      rectangles_[above].width == area.width) {
    rectangles_[above].height += area.height;
  } else {
    above = rectangles_.size();
    rectangles_.push_back(area);
  }
}

}  // namespace lull
