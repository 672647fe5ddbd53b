// Finds what changed between two frames without looking at a pixel.
//
// The canvas is cut into tiles. Each tile hashes, in order, the items that touch it; a tile whose
// hash is the same as last frame's still shows the right picture. Changed tiles are joined into
// runs along their row, which is the unit of painting, and runs that are close or equal are
// joined into rectangles, which is the unit of presenting.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/draw_list.hpp"

namespace lull {

class Damage {
 public:
  static constexpr int tile_width = 16;
  static constexpr int tile_height = 16;

  /// Compares the list with the one from the last call.
  void update(const DrawList& list);

  /// The next update finds everything changed.
  void forget() { canvas_ = {}; }

  /// A band is a row of tiles.
  int bands() const { return rows_; }
  /// The changed parts of a band, from left to right.
  std::span<const Rect> runs(int band) const;
  /// The index among those of the first that ends to the right of `x`.
  int first_run(int band, int x) const { return first_runs_[band * columns_ + x / tile_width]; }
  /// The indices of the items that touch those runs, from back to front.
  std::span<const std::uint32_t> items(int band) const { return items_[band]; }

  /// Around all that changed.
  std::span<const Rect> rectangles() const { return rectangles_; }

 private:
  /// A tile that nothing touches has the hash 0, and a band of such tiles is never looked at.
  struct Tiles {
    std::vector<std::uint64_t> hashes;
    std::vector<std::uint8_t> band_is_used;
  };

  void hash_tiles(const DrawList& list);
  void sort_into_bands(const DrawList& list);
  void find_runs(bool everything);
  void stack_runs();

  Size canvas_;
  int columns_ = 0;
  int rows_ = 0;
  Pixel background_;
  Tiles tiles_;
  Tiles last_tiles_;
  std::vector<Rect> runs_;
  std::vector<std::size_t> run_starts_;
  std::vector<std::uint16_t> first_runs_;  ///< for each tile
  std::vector<std::vector<std::uint32_t>> items_;
  std::vector<Rect> rectangles_;
  std::vector<std::size_t> last_at_column_;
};

}  // namespace lull
