#include "scenes/matrix/lane_layer.hpp"

#include <utility>

#include "engine/core/math.hpp"

namespace lull::matrix {
namespace {

/// A lane is a track down a column, along which drops fall in turn. Its minimum length keeps drops
/// from following each other at once. A tall column gets several lanes, or it would be mostly dark.
constexpr int shortest_lane_rows = 32;
constexpr double rows_for_one_lane = 56;
constexpr int most_lanes_a_column = 4;

constexpr double fading_stripe_px = 180;
/// Swaying in steps of up to this many logical pixels looks smooth.
constexpr double longest_sway_step_px = 0.6;
constexpr int blank_cells_percent = 3;

}  // namespace

void LaneLayer::adapt(const Options& options, const View& view) {
  options_ = options;
  const CellGrid old = std::exchange(
      grid_, {view, glyph_px(options) * distance_.cell, options.direction == Direction::up});
  const Pace pace{options.speed * distance_.speed, options.respawn / 1000.0};
  if (old.cell != grid_.cell || old.view.size != view.size) lay_out(pace);
  lanes_.set_pace(pace);
  loop_.reset();
  streaks_ = {};
  set_cycles();
}

void LaneLayer::bake(const Toolbox& tools) {
  palette_ = palette_of(options_);
  ramp_ = Ramp(palette_);
  const GlyphStyle style{grid_.cell_px(), options_.glow / 100.0, palette_.glow, distance_.softness};
  const std::string alphabet = alphabet_of(options_, tools);
  if (style == style_ && alphabet == alphabet_) return;
  style_ = style;
  alphabet_ = alphabet;
  glyphs_ = bake_rain_glyphs(alphabet, style, tools);
  const double heaviest = std::ranges::max(glyphs_, {}, &RainGlyph::ink).ink;
  const auto marks =
      std::stable_partition(glyphs_.begin(), glyphs_.end(),
                            [&](const RainGlyph& glyph) { return glyph.ink >= 0.5 * heaviest; });
  head_glyphs_ = static_cast<int>(marks - glyphs_.begin());
  bloom_ = bake_bloom(grid_.cell_px());
}

void LaneLayer::set_loop(const Loop& loop) {
  loop_ = loop;
  streaks_.set_loop(lanes_, loop);
  set_cycles();
}

void LaneLayer::draw(DrawList& list, const LayerFrame& frame) const {
  time_rows(frame);
  std::size_t lane = 0;
  for (const int index : columns_) {
    Column column{index,
                  hash_of(layout_, index),
                  round_to_int(grid_.x(index)),
                  {&life_.at(0, index), static_cast<std::size_t>(life_.width())}};
    std::ranges::fill(column.life, 0);
    if (const LaneLayer* front = frame.in_front) {
      for (const int side : {0, 1}) {
        const double across = (index + 0.25 + 0.5 * side) / grid_.columns();
        column.cover[side] = &front->life_.at(0, floor_to_int(across * front->life_.height()));
      }
    }

    const auto add = [&](const Streak& streak) { light(column, streak, frame); };
    const auto rows = static_cast<int>(rows_.size());
    for (int i = 0; i < lanes_a_column_; ++i)
      streaks_.for_each(lanes_, lane++, rows, frame.now, add);
    if (frame.message != nullptr) frame.message->for_each_streak(frame.showing, index, add);
    for (int row = 0; row < rows; ++row) {
      if (column.life[row] >= Ramp::first_lit || rows_[row].has_head)
        draw_cell(list, column, row, frame);
    }
  }
}

std::size_t LaneLayer::most_items() const {
  return columns_.size() * (grid_.rows() + 8 * lanes_a_column_);
}

void LaneLayer::lay_out(Pace pace) {
  layout_ = hash_of(seed_, bits_of(grid_.view.size.x), bits_of(grid_.view.size.y));
  Random random(layout_, "columns");
  columns_.clear();
  for (int index = 0; index < grid_.columns(); ++index) {
    if (random.chance(distance_.occupancy)) columns_.push_back(index);
  }
  const double crossing = grid_.rows() / distance_.speed * distance_.occupancy;
  lanes_a_column_ = std::clamp(round_to_int(crossing / rows_for_one_lane), 1, most_lanes_a_column);
  lanes_ = Lanes(layout_, static_cast<int>(columns_.size()) * lanes_a_column_,
                 std::max(grid_.rows(), shortest_lane_rows), pace);
  // Add a spare row, since rounding may make the layer behind look up one row past the last.
  life_ = Grid<std::uint8_t>({grid_.rows() + 1, grid_.columns()});
  rows_.resize(grid_.rows());
}

void LaneLayer::set_cycles() {
  streaks_.set_life(Ramp::half_lives * options_.tail / 60 * (1.25 - options_.dim / 160.0) *
                    ticks_per_second);
  sway_ = Sway(options_, loop_);
  for (std::size_t i = 0; i < changes_.size(); ++i) changes_[i] = Cycle(128 << i, loop_);
  flickers_ = Cycle(16, loop_);
}

void LaneLayer::time_rows(const LayerFrame& frame) const {
  const double now = frame.now.time();
  const auto whole = static_cast<Ticks>(now);
  int step = frame.fade_step;
  while (step > 1 && step * sway_.fastest() * grid_.cell > longest_sway_step_px) step -= 2;
  for (int row = 0; row < grid_.rows(); ++row) {
    const int stripe = floor_to_int((row + 0.5) * grid_.cell / fading_stripe_px);
    // A repeating clip fades continuously, since steps would not divide its length evenly.
    const double time =
        loop_ || step <= 2 ? now : static_cast<double>(whole - (whole + Ticks{2} * stripe) % step);
    rows_[row] = {round_to_int(grid_.y(row)), std::max(0.0, time), now - time};
  }
}

/// Sets the brightness (`life`) of the tail's cells in the column, and marks the head's cell.
void LaneLayer::light(const Column& column, Streak streak, const LayerFrame& frame) const {
  const auto rows = static_cast<int>(rows_.size());
  streak.length *= frame.tails;
  const double tail_end = streak.head - streak.rows_a_tick * frame.fade_step - streak.length;
  if (tail_end >= rows || streak.head < 0) return;

  const int front = floor_to_int(streak.head);
  const double brightest = (Ramp::steps - 1) * streak.strength;
  const double fall = brightest / streak.length;
  for (int row = std::max(0, ceil_to_int(tail_end)); row <= std::min(front, rows - 1); ++row) {
    const double faded_head = streak.head - streak.rows_a_tick * rows_[row].lag;
    const double life = brightest - std::max(0.0, faded_head - row - 1) * fall;
    column.life[row] = std::max(column.life[row], to_byte(life));
  }
  if (front < rows) rows_[front].has_head = true;
}

void LaneLayer::draw_cell(DrawList& list, const Column& column, int row,
                          const LayerFrame& frame) const {
  Row& now = rows_[row];
  double opacity = frame.brightness * showing_through(column, row);
  if (frame.showing.shade > 0) opacity *= frame.message->clearing(frame.showing, column.index, row);

  // Each cell keeps a glyph for about 1, 2, 4 or 8 seconds, and changes at a moment of its own.
  const std::uint64_t cell = hash_of(column.seed, row);
  const std::uint64_t occupant = hash_of(cell, changes_[cell & 3].round(now.time, to_unit(cell)));
  const int glyph = to_index(occupant, static_cast<int>(glyphs_.size()));

  const double lean = sway_.at(column.index, row, now.time) * style_.cell_px;
  const auto stamp = [&](const Stamp& part, Color tint, double strength) {
    const Point corner = Point{column.x, now.y} + part.offset;
    tint = faded(tint, opacity * strength);
    if (lean == 0) return list.draw(part.sprite, corner, tint, Blend::add);
    list.glide(part.sprite, to_vec2(corner) + Vec2{lean, 0}, tint, Blend::add);
  };

  if (now.has_head) {
    now.has_head = false;
    const RainGlyph& head = glyphs_[glyph % head_glyphs_];
    const double heat = options_.head / 100.0 * opacity;
    stamp(bloom_, mix(palette_.glow, palette_.head, 0.12), 0.7 * heat * frame.bloom * style_.glow);
    stamp(head.bodies.back(), head.tint_for(palette_.bright), 1 - heat);
    stamp(head.hot, head.tint_for(palette_.head), 1.2 * heat);
  } else if (occupant % 100 >= blank_cells_percent) {
    // Vary the brightness a little, so that each glyph seems to have a light of its own.
    const double own = mix(0.8, 1, to_unit(occupant << 40));
    const int life = flickered(static_cast<int>(column.life[row] * own), row, cell);
    const auto& bodies = glyphs_[glyph].bodies;
    stamp(bodies[life * bodies.size() / Ramp::steps], glyphs_[glyph].tint_for(ramp_.at(life)), 1);
  }
}

int LaneLayer::flickered(int life, int row, std::uint64_t cell) const {
  const std::uint64_t chance = hash_of(~cell, flickers_.round(rows_[row].time, to_unit(cell)));
  if (to_index(chance, 300) >= options_.flicker_rate) return life;
  return (chance & 1) == 0 ? life * 3 / 5 : std::min(Ramp::steps - 1, life * 3 / 2);
}

double LaneLayer::showing_through(const Column& column, int row) const {
  if (column.cover[0] == nullptr) return 1;
  constexpr double hiding_life = 70;
  const auto at = static_cast<int>((row + 0.5) * distance_.cell);
  return clamp01(1 - std::max(column.cover[0][at], column.cover[1][at]) / hiding_life);
}

}  // namespace lull::matrix
