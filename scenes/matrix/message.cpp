#include "scenes/matrix/message.hpp"

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wrapping.hpp"

namespace lull::matrix {
namespace {

constexpr double first_letter_s = 1;
constexpr double spelling_s = 1.6;
constexpr double washing_s = 0.9;
constexpr double coming_and_going_s = first_letter_s + 2 * spelling_s + washing_s;
constexpr double line_pitch = 1.35;

/// Letters are measured at a font size of `measured_px`, with `tracking_px` added after each.
constexpr int measured_px = 100;
constexpr int tracking_px = 12;

}  // namespace

void Message::adapt(const Options& options, const CellGrid& grid, const GlyphStyle& style,
                    Fonts& fonts) {
  grid_ = grid;
  every_s_ = options.message_every_s;
  hold_s_ = options.message_hold_s;
  const std::tuple source{options.message, style, grid.columns(), grid.rows(), grid.upward};
  if (source == baked_) return;
  baked_ = source;
  const std::string words = fonts.drawable(options.message, "", "the message leaves it out");
  lay_out(trim(words), style, fonts);
}

/// Wraps the words into lines, and shrinks `letter_cells_` (the font size, in cells) until the
/// lines take at most a third of the height, or the size is down to one cell.
std::vector<std::string_view> Message::break_lines(std::string_view words, Fonts& fonts) {
  const std::vector<Piece> pieces = fonts.pieces(words, measured_px, Weight::bold);
  std::vector<int> widths = widths_of(pieces);
  for (const Piece& piece : pieces) widths[piece.first] += tracking_px;
  letter_cells_ = std::max(1.0, std::min(grid_.columns(), grid_.rows()) / 9.0);
  for (;; letter_cells_ = std::max(1.0, 0.9 * letter_cells_)) {
    auto lines = wrap(words, 0.86 * grid_.columns() / letter_cells_ * measured_px, widths);
    const double height = static_cast<double>(lines.size()) * line_pitch * letter_cells_;
    if (height <= grid_.rows() / 3.0 || letter_cells_ == 1) return lines;
  }
}

void Message::lay_out(std::string_view words, GlyphStyle style, Fonts& fonts) {
  letters_.clear();
  extent_ = {};
  if (words.empty()) return;
  const std::vector<std::string_view> lines = break_lines(words, fonts);
  const int px = std::max(4, round_to_int(style.cell_px * letter_cells_));
  style.cell_px = 0.6 * px;
  aura_ = Sprite(soft_light({2 * px, 2 * px}, 1));
  const auto cells_of = [&](const Piece& piece) {
    return letter_cells_ * (piece.glyph.advance + tracking_px) / measured_px;
  };
  const auto baked = [&](const Glyph& glyph) {
    const Point corner = glyph.offset + Point{-glyph.advance / 2, px * 3 / 8};
    return glyph.colored ? in_own_colors(glyph.bitmap, corner, style)
                         : with_glow(coverage_of(glyph.bitmap), corner, style);
  };

  double row = 0;
  for (const std::string_view part : lines) {
    const std::string line = in_direction_of(words, part);
    const std::vector<Piece> measured = fonts.pieces(line, measured_px, Weight::bold);
    const std::vector<Piece> drawn = fonts.pieces(line, px, Weight::bold);
    double width = 0;
    for (const Piece& piece : measured) width += cells_of(piece);
    extent_ = {std::max(extent_.x, width), std::abs(row)};
    double column = (grid_.columns() - 1 - width) / 2;
    for (std::size_t i = 0; i < measured.size(); ++i) {
      if (!measured[i].glyph.bitmap.empty())
        letters_.push_back({baked(drawn[i].glyph), column + cells_of(measured[i]) / 2, row});
      column += cells_of(measured[i]);
    }
    row += (grid_.upward ? -line_pitch : line_pitch) * letter_cells_;
  }
}

Message::Showing Message::at(double time, const std::optional<Loop>& loop, bool roams) const {
  if (letters_.empty()) return {};
  double period_s = std::max(every_s_, hold_s_ + coming_and_going_s);
  if (loop) {
    const double loop_s = loop->length * tick_seconds;
    period_s = loop_s / std::max(1.0, std::round(loop_s / period_s));
  }
  const Cycle cycle(period_s * ticks_per_second, loop);
  const double periods = cycle.periods(time);
  Showing showing{cycle.round(time), (periods - std::floor(periods)) * period_s,
                  std::min(hold_s_, period_s - coming_and_going_s)};
  // If a loop is too short for the message to come, be read and go, it stays all the time.
  if (showing.hold_s < std::min(hold_s_, 2.0)) showing = {0, 100, 200};

  const double height = roams ? mix(0.25, 0.75, to_unit(hash_of(seed_, showing.round))) : 0.5;
  showing.top = (grid_.rows() - 1 - extent_.y) * height + (grid_.upward ? extent_.y : 0);
  const double age = showing.seconds - first_letter_s;
  showing.shade = smoothstep(0, spelling_s, age) *
                  smoothstep(spelling_s + washing_s, 0, age - spelling_s - showing.hold_s);
  return showing;
}

double Message::clearing(const Showing& showing, int column, int row) const {
  if (showing.shade == 0) return 1;
  const double middle = showing.top + (grid_.upward ? -extent_.y : extent_.y) / 2;
  const auto within = [&](double distance, double extent) {
    return smoothstep(2.2 * letter_cells_, 0.5 * letter_cells_, std::abs(distance) - extent / 2);
  };
  const double behind = within(row - middle, extent_.y) *
                        within(column - (grid_.columns() - 1) / 2.0, extent_.x - letter_cells_);
  return 1 - showing.shade * mix(0.25, 0.9, behind);
}

void Message::draw(DrawList& list, const Showing& showing, const Palette& palette) const {
  for (const Letter& letter : letters_) {
    const double washed = age_s(showing, letter, true);
    const double presence =
        smoothstep(-0.15, 0, age_s(showing, letter, false)) * smoothstep(washing_s, 0, washed);
    const double slip = washed > 0 ? washed * washed * letter_cells_ : 0;
    const Vec2 middle{grid_.x(letter.column), grid_.y(showing.top + letter.row + slip)};
    const RainGlyph& glyph = letter.glyph;
    const auto stamp = [&](const Stamp& part, Color tint) {
      list.draw(part.sprite, round_to_point(middle) + part.offset, tint, Blend::add);
    };
    draw_centred(list, aura_, middle,
                 faded(palette.glow, 0.12 * presence * std::min(1.3, 2 * glyph.ink)), Blend::add);
    if (glyph.colored) {
      list.draw(glyph.hot.sprite, round_to_point(middle) + glyph.hot.offset,
                faded(white, presence));
      continue;
    }
    stamp(glyph.bodies.back(), faded(palette.saturated, presence));
    stamp(glyph.hot, faded(palette.head, 0.8 * presence * presence * presence));
  }
}

double Message::age_s(const Showing& showing, const Letter& letter, bool washes) const {
  const double delay =
      spelling_s * to_unit(hash_of(seed_, showing.round, &letter - letters_.data(), washes));
  return showing.seconds - first_letter_s - delay - (washes ? spelling_s + showing.hold_s : 0);
}

/// Returns the streak that writes the letter, or that `washes` it away. The streak is fast enough
/// to start and fade within one showing of the message, on a screen of any height.
Streak Message::streak(const Showing& showing, const Letter& letter, bool washes) const {
  const double row = showing.top + letter.row;
  const double rows_a_second = std::max(22.0, (grid_.rows() + 4) / (washing_s - 0.3));
  return {row + age_s(showing, letter, washes) * rows_a_second, rows_a_second * tick_seconds,
          rows_a_second * 0.3};
}

}  // namespace lull::matrix
