// Finds what changed between two frames without looking at a pixel.
//
// The canvas is cut into tiles. Each tile hashes, in order, the items that touch it; a tile whose
// hash is the same as last frame's still shows the right picture. A quad touches only the tiles of
// its span in each row, not all of its box. Changed tiles are joined into runs along their row,
// which are the unit of painting. Runs that are close or equal are joined into rectangles, which
// are the unit of presenting. Where buffers take turns, each has missed some frames, so more is
// painted than presented.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/draw/draw_list.hpp"

namespace lull {

class Damage {
 public:
  static constexpr int tile_side = 16;
  /// A run's pixels fit in the fastest cache.
  static constexpr int longest_run = 256;

  /// Compares the list with the one from the last call. The runs are for a buffer that holds the
  /// list of `age` calls ago, or nothing if that is 0.
  void update(const DrawList& list, std::uint64_t age = 1);

  /// The next update finds everything changed.
  void forget() { canvas_ = {}; }

  std::span<const Rect> runs() const { return runs_; }
  /// The indices of the items that touch a run, from back to front.
  std::span<const std::uint32_t> items(std::size_t run) const { return items_[run]; }

  /// Around all that changed since the last call.
  std::span<const Rect> rectangles() const { return rectangles_; }

 private:
  /// A tile that nothing touches has the hash 0, and a row of such tiles is never looked at.
  struct Tiles {
    Grid<std::uint64_t> hashes;
    std::vector<std::uint8_t> row_is_used;
  };

  void hash_tiles(const DrawList& list);
  void note_changes();
  void find_runs(std::uint64_t first_frame);
  void find_runs_in_row(int row, std::uint64_t first_frame);
  void sort_into_runs(const DrawList& list, std::uint64_t first_frame);
  void join_runs();

  Size canvas_;
  Pixel background_;
  Tiles tiles_;
  Tiles last_tiles_;
  std::uint64_t frame_ = 0;         ///< counts the calls
  Grid<std::uint64_t> changed_in_;  ///< for each tile, the frame of its last change
  std::vector<std::uint64_t> row_changed_in_;
  std::vector<Rect> runs_;
  std::vector<std::uint32_t> row_ends_;  ///< the index after each row's last run
  Grid<std::uint32_t> next_runs_;        ///< for each tile, the run that it is in or comes before
  std::vector<std::vector<std::uint32_t>> items_;
  std::vector<Rect> rectangles_;
  std::vector<std::size_t> last_at_column_;
};

}  // namespace lull
