#include "scenes/matrix/lane_layer.hpp"

#include <utility>

#include "engine/core/math.hpp"

namespace lull::matrix {
namespace {

/// A lane is never so short that it would restart at once, nor alone in a column so long that the
/// column would be mostly dark.
constexpr int shortest_lane_rows = 32;
constexpr double rows_for_one_lane = 56;
constexpr int most_lanes_a_column = 4;

constexpr double fading_stripe_px = 180;
constexpr double bloom_cells = 3.4;

/// Close to a sine, from −1 to 1, for a fraction of its cost.
double swing(double turns) {
  return 2 * smoothstep(0, 0.5, std::abs(turns - std::floor(turns) - 0.5)) - 1;
}

}  // namespace

void LaneLayer::adapt(const Options& options, const View& view, Art& art) {
  options_ = options;
  const CellGrid old = std::exchange(
      grid_, {view, glyph_px(options) * distance_.cell, options.direction == Direction::up});
  const Pace pace{options.speed * distance_.speed, options.respawn / 1000.0};
  if (old.cell != grid_.cell || old.view.size != view.size) lay_out(pace);
  lanes_.set_pace(pace);
  stride_ = 1 / std::ceil(0.9 / options.speed);

  palette_ = palette_of(options);
  ramp_ = Ramp(palette_);
  const GlyphStyle style{grid_.cell_px(), options.glow / 100.0,
                         mix(palette_.saturated, white, 0.12), distance_.softness};
  const std::u32string alphabet = alphabet_of(options, art);
  if (style == style_ && alphabet == alphabet_) return;
  style_ = style;
  alphabet_ = alphabet;
  glyphs_.clear();
  for (const char32_t character : alphabet)
    glyphs_.push_back(bake_rain_glyph(character, style, art));
  bloom_ = Sprite(soft_light(round_to_size(Vec2{bloom_cells, bloom_cells} * grid_.cell_px()), 3.5));
}

void LaneLayer::draw(DrawList& list, const LayerFrame& frame) const {
  const double life_s =
      frame.tails * Ramp::half_lives * options_.tail / 60 * (1.25 - options_.dim / 160.0);
  time_rows(frame);
  const Lane* lane = lanes_.all().data();
  for (const int index : columns_) {
    Column column{index,
                  hash_of(layout_, index),
                  grid_.x(index),
                  {&life_.at(0, index), static_cast<std::size_t>(life_.width())}};
    std::ranges::fill(column.life, 0);
    if (const LaneLayer* front = frame.in_front) {
      for (const int side : {0, 1}) {
        const double across = (index + 0.25 + 0.5 * side) / grid_.columns();
        column.cover[side] = &front->life_.at(0, floor_to_int(across * front->life_.height()));
      }
    }

    for (const Lane* const end = lane + lanes_a_column_; lane != end; ++lane) {
      for (const Drop* drop : {&lane->before, &lane->now}) {
        const double rows_a_tick = drop->head() - drop->head(1);
        add_streak(list, column,
                   {drop->head(frame.lag), rows_a_tick,
                    rows_a_tick * ticks_per_second * life_s * drop->stamina},
                   frame);
      }
    }
    if (frame.message != nullptr) {
      frame.message->for_each_streak(frame.showing, index, [&](const Streak& streak) {
        add_streak(list, column, streak, frame);
      });
    }
    draw_tails(list, column, frame);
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
  // A spare row, since rounding may put the last row of a layer behind just past this one's.
  life_ = Grid<std::uint8_t>({grid_.rows() + 1, grid_.columns()});
  rows_.resize(grid_.rows());
}

void LaneLayer::time_rows(const LayerFrame& frame) const {
  const double now = static_cast<double>(frame.ticks) - frame.lag;
  const auto whole = static_cast<Ticks>(std::max(0.0, now));
  now_s_ = now * tick_seconds;
  for (int row = 0; row < grid_.rows(); ++row) {
    const int stripe = floor_to_int((row + 0.5) * grid_.cell / fading_stripe_px);
    const Ticks faded = whole - (whole + Ticks{2} * stripe) % frame.fade_step;
    rows_[row] = {round_to_int(grid_.y(row)), faded, now - static_cast<double>(faded)};
  }
}

/// Lights the tail's cells in the column, and draws the head.
void LaneLayer::add_streak(DrawList& list, const Column& column, const Streak& streak,
                           const LayerFrame& frame) const {
  const int rows = life_.width() - 1;
  const double tail_end = streak.head - streak.rows_a_tick * frame.fade_step - streak.length;
  if (streak.length <= 0 || tail_end >= rows || streak.head <= -bloom_cells) return;

  // A head moves a whole cell at a time at the usual speed, and in parts of one when it is slower.
  // It then changes as often at any speed, and its large bloom is left alone in between.
  const double head = stride_ * (std::floor(streak.head / stride_) + 1);
  const int front = floor_to_int(streak.head);
  const auto arrival = [&](int row) { return std::min(1.0, 1.5 * (head - row)); };
  const double fall = (Ramp::steps - 1) / streak.length;
  for (int row = std::max(0, ceil_to_int(tail_end)); row <= std::min(front, rows - 1); ++row) {
    const double faded_head = streak.head - streak.rows_a_tick * rows_[row].fading_lag;
    const double life = Ramp::steps - 1 - std::max(0.0, faded_head - row) * fall;
    column.life[row] = std::max(
        column.life[row],
        static_cast<std::uint8_t>(std::max(0.0, row == front ? life * arrival(row) : life)));
  }

  const double clear =
      frame.message == nullptr ? 1 : frame.message->clearing(frame.showing, column.index, front);
  const double heat = frame.brightness * clear * options_.head / 100;
  for (int row = std::max(0, front - 2); row <= std::min(front, rows - 1); ++row) {
    const double share =
        arrival(row) * showing_through(column, row) * smoothstep(2.3, 1.1, head - row);
    stamp(list, glyph_in(row, hash_of(column.seed, row)).hot, column, row,
          faded(mix(palette_.saturated, palette_.head, frame.brightness), heat * share));
  }
  const double row = head - 1;
  draw_centred(
      list, bloom_, {column.x + sway_px(column, row), grid_.y(row)},
      faded(mix(palette_.saturated, palette_.head, 0.22), 0.85 * frame.bloom * heat * style_.glow),
      Blend::add);
}

void LaneLayer::draw_tails(DrawList& list, const Column& column, const LayerFrame& frame) const {
  for (int row = 0; row < life_.width(); ++row) {
    const int life = column.life[row];
    if (life == 0) continue;
    const std::uint8_t opacity = to_byte(255 * frame.brightness * showing_through(column, row));
    if (life * opacity < Ramp::first_lit * 255) continue;
    const std::uint64_t cell = hash_of(column.seed, row);
    Color tint = ramp_.at(flickered(life, row, cell));
    tint.a = opacity;
    if (frame.showing.shade > 0)
      tint = faded(tint, frame.message->clearing(frame.showing, column.index, row));
    stamp(list, glyph_in(row, cell).body, column, row, tint);
  }
}

/// Each cell keeps a glyph for 1, 2, 4 or 8 seconds, and changes at a moment of its own.
const RainGlyph& LaneLayer::glyph_in(int row, std::uint64_t cell) const {
  const std::uint64_t era =
      (static_cast<std::uint64_t>(rows_[row].faded) + (cell >> 32)) >> (7 + (cell & 3));
  return glyphs_[to_index(hash_of(cell, era), static_cast<int>(glyphs_.size()))];
}

int LaneLayer::flickered(int life, int row, std::uint64_t cell) const {
  const std::uint64_t chance =
      hash_of(~cell, (static_cast<std::uint64_t>(rows_[row].faded) + (cell >> 32)) / 16);
  if (to_index(chance, 300) >= options_.flicker_rate) return life;
  return (chance & 1) == 0 ? life * 3 / 5 : std::min(Ramp::steps - 1, life * 3 / 2);
}

double LaneLayer::showing_through(const Column& column, int row) const {
  if (column.cover[0] == nullptr) return 1;
  constexpr double hiding_life = 70;
  const auto at = static_cast<int>((row + 0.5) * distance_.cell);
  return clamp01(1 - std::max(column.cover[0][at], column.cover[1][at]) / hiding_life);
}

double LaneLayer::sway_px(const Column& column, double row) const {
  if (options_.wave == 0) return 0;
  double sway = swing(row / 44 - now_s_ / 7 + column.index / 160.0);
  if (options_.motion == Motion::turbulent) {
    sway = 0.6 * sway + 0.45 * swing(row / 17 + now_s_ / 3.1 + column.index / 23.0) +
           0.15 * swing(row / 9 - now_s_ / 1.9 + to_unit(column.seed));
  }
  return sway * grid_.cell_px() * options_.wave / 40;
}

void LaneLayer::stamp(DrawList& list, const Stamp& stamp, const Column& column, int row,
                      Color tint) const {
  const Point corner = Point{round_to_int(column.x), rows_[row].y} + stamp.offset;
  if (options_.wave == 0) return list.draw(stamp.sprite, corner, tint, Blend::add);
  list.glide(stamp.sprite, to_vec2(corner) + Vec2{sway_px(column, row), 0}, tint, Blend::add);
}

}  // namespace lull::matrix
