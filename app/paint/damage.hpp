// Finds which parts of the canvas changed between two frames, by comparing their draw lists.
//
// The canvas is cut into tiles. Each tile has a hash of the items that touch it, in order. If the
// hash is the same as in the last frame, the tile still shows the right picture. A quad counts only
// in the tiles that it crosses, not in all of its bounding box. An item that an opaque one hides is
// not painted, and outside a mix it does not count either.
//
// Adjacent changed tiles in a row form a span, which is painted in one go. Spans that are close or
// aligned are joined into rectangles, which are sent to the window system. A buffer that takes
// turns with others has missed some frames, so more of it is painted than is sent.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/draw/draw_list.hpp"

namespace lull {

class Damage {
 public:
  static constexpr int tile_side = 16;
  /// The greatest width of a span, in pixels: small enough for a span to fit in the fastest cache.
  static constexpr int longest_span = 256;

  /// Compares the list with the one from the last call. Afterwards, `spans` gives what to repaint
  /// in a buffer that holds the frame of `age` calls ago. An `age` of 0 means a new buffer.
  void update(const DrawList& list, std::uint64_t age = 1);

  /// The next update finds everything changed.
  void forget() { canvas_ = {}; }

  std::span<const Rect> spans() const { return spans_; }
  /// The indices of the items that can be seen in a span, from back to front.
  std::span<const std::uint32_t> items(std::size_t span) const { return items_[span]; }

  /// Rectangles that cover all that changed between the last two lists.
  std::span<const Rect> rectangles() const { return rectangles_; }

 private:
  /// A tile that no item touches has the hash 0. Rows with only such tiles are skipped.
  struct Tiles {
    Grid<std::uint64_t> hashes;
    std::vector<std::uint8_t> row_is_used;
  };

  void hash_tiles(const DrawList& list);
  void forget_hidden(const DrawList& list, const DrawItem& item, int row, int left, int right);
  void note_changes();
  void find_spans(std::uint64_t first_frame);
  void find_spans_in_row(int row, std::uint64_t first_frame);
  void sort_into_spans(const DrawList& list, std::uint64_t first_frame);
  void join_spans();
  void add_rectangle(Rect area);

  Size canvas_;
  Pixel background_;
  Tiles tiles_;
  Tiles last_tiles_;
  std::uint64_t frame_ = 0;         ///< counts the calls of `update`
  Grid<std::uint64_t> changed_in_;  ///< for each tile, the frame of its last change
  std::vector<std::uint64_t> row_changed_in_;
  std::vector<Rect> spans_;
  std::vector<std::uint32_t> row_ends_;  ///< the index after each row's last span
  Grid<std::uint32_t> next_spans_;       ///< for each tile, the first span at or after it
  std::vector<std::vector<std::uint32_t>> items_;
  std::vector<std::uint32_t> open_mixes_;  ///< the index of each one's first item
  std::vector<Rect> rectangles_;
  std::vector<std::size_t> last_at_column_;
};

}  // namespace lull
