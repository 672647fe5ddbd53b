// Moves and draws one layer of the code rain. The scene has a near layer and a far one.
//
// The only state is the lanes: the tracks down the columns, along which drops fall. Which glyph a
// cell shows, when the glyph changes and when it glints are hashes of the cell and the time.
#pragma once

#include "scenes/matrix/message.hpp"
#include "scenes/matrix/motion.hpp"

namespace lull::matrix {

/// What makes a layer near or far.
struct Distance {
  double cell = 1;  ///< relative to the size that the settings give
  double speed = 1;
  double occupancy = 1;  ///< the share of its columns that have rain
  double softness = 0;
};

class LaneLayer;

/// How to draw a layer in one frame.
struct LayerFrame {
  Moment now{};
  double brightness = 1;
  double bloom = 1;
  double tails = 1;  ///< relative to the length that the settings give
  /// The ticks between updates of the tails' fading and sway. Horizontal stripes of the screen take
  /// turns to update, so in each frame the CPU painter repaints only some stripes. Their long rows
  /// of pixels are quick to paint.
  int fade_step = 1;
  /// The nearer layer, already drawn in this frame. Its lit cells hide what is behind them.
  const LaneLayer* in_front = nullptr;
  const Message* message = nullptr;
  Message::Showing showing{};
};

class LaneLayer {
 public:
  LaneLayer(Seed seed, Distance distance) : seed_(seed), distance_(distance) {}

  /// Keeps the rain as it is, unless the grid of cells has changed.
  void adapt(const Options& options, const View& view);
  /// Renders the glyphs' sprites. Call it after `adapt` if the layer is to be drawn.
  void bake(const Toolbox& tools);
  void advance(Ticks ticks) { lanes_.advance(ticks); }
  /// Makes the picture repeat. The loop must start at the current tick.
  void set_loop(const Loop& loop);
  void draw(DrawList& list, const LayerFrame& frame) const;

  const CellGrid& grid() const { return grid_; }
  const GlyphStyle& style() const { return style_; }
  const Lanes& lanes() const { return lanes_; }
  /// An upper bound on the items that one frame draws.
  std::size_t most_items() const;

 private:
  /// One column in one frame.
  struct Column {
    int index;
    Seed seed;
    int x;

    std::span<std::uint8_t> life;
    std::array<const std::uint8_t*, 2> cover{};  ///< brightness of the nearer layer's columns
  };

  /// One row in one frame.
  struct Row {
    int y = 0;
    double time = 0;        ///< the tick of the row's last fade step
    double lag = 0;         ///< the ticks since that step
    bool has_head = false;  ///< whether a head is here, in the column being drawn
  };

  void lay_out(Pace pace);
  void set_cycles();
  void time_rows(const LayerFrame& frame) const;
  void light(const Column& column, Streak streak, const LayerFrame& frame) const;
  void draw_cell(DrawList& list, const Column& column, int row, const LayerFrame& frame) const;
  int flickered(int life, int row, std::uint64_t cell) const;
  /// How much of a cell shows past the layer in front, from 0 to 1.
  double showing_through(const Column& column, int row) const;

  Seed seed_;
  Distance distance_;
  Options options_;
  CellGrid grid_{.cell = 0};
  Seed layout_ = 0;
  std::vector<int> columns_;  ///< the indices of the columns that have rain
  int lanes_a_column_ = 1;
  Lanes lanes_{0, 0, 1, {}};

  std::optional<Loop> loop_;
  Streaks streaks_;
  Sway sway_;
  std::array<Cycle, 4> changes_;  ///< when glyphs change; each cell follows one of these
  Cycle flickers_;

  Palette palette_;
  Ramp ramp_{palette_};
  GlyphStyle style_;
  std::string alphabet_;
  std::vector<RainGlyph> glyphs_;
  int head_glyphs_ = 1;  ///< how many of the first `glyphs_` are bold enough to lead a drop
  Stamp bloom_;
  // Scratch space for `draw`, kept so that it need not allocate.
  mutable std::vector<Row> rows_;
  mutable Grid<std::uint8_t> life_;  ///< each cell's brightness, at (row, column)
};

}  // namespace lull::matrix
