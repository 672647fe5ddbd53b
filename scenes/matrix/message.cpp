#include "scenes/matrix/message.hpp"

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/time.hpp"

namespace lull::matrix {
namespace {

constexpr double first_letter_s = 2;
constexpr double spelling_s = 2.2;
constexpr double held_s = 8;
constexpr double line_pitch = 1.5;

}  // namespace

Message::Message(const std::string& text, Seed seed, const CellGrid& grid, GlyphStyle style,
                 Art& art)
    : seed_(seed), grid_(grid) {
  const std::string words(trim(art.drawable(text, "", "the message leaves it out")));
  // The largest letters, in whole cells, with which the lines leave most of the height to the rain.
  std::vector<std::string_view> lines;
  for (int cells = std::max(1, std::min(grid.columns(), grid.rows()) / 18); cells > 0; --cells) {
    letter_cells_ = cells;
    lines = wrap(words, std::max(1, grid.columns() * 9 / 10 / cells));
    if (static_cast<double>(lines.size()) * line_pitch * cells <= grid.rows() / 4.0) break;
  }
  style.cell_px *= letter_cells_;
  double row = 0;
  for (const std::string_view bytes : lines) {
    const std::u32string line = to_utf32(bytes);
    extent_ = {std::max(extent_.x, static_cast<double>(line.size() - 1) * letter_cells_),
               std::abs(row)};
    double column = (grid.columns() - 1 - static_cast<double>(line.size() - 1) * letter_cells_) / 2;
    for (const char32_t character : line) {
      if (character != U' ') letters_.push_back({character, column, row});
      if (!glyphs_.contains(character)) glyphs_[character] = bake_letter(character, style, art);
      column += letter_cells_;
    }
    row += (grid.upward ? -line_pitch : line_pitch) * letter_cells_;
  }
}

Message::Showing Message::at(double seconds, bool roams) const {
  if (letters_.empty()) return {};
  const double round = std::floor(std::max(0.0, seconds) / period_s);
  Showing showing{static_cast<std::int64_t>(round), seconds - round * period_s};
  const double height = roams ? mix(0.25, 0.75, to_unit(hash_of(seed_, showing.round))) : 0.5;
  showing.top = (grid_.rows() - 1 - extent_.y) * height + (grid_.upward ? extent_.y : 0);
  const double age = showing.seconds - first_letter_s;
  showing.shade = smoothstep(0, spelling_s, age) * smoothstep(spelling_s + 1, 0, age - held_s);
  return showing;
}

double Message::clearing(const Showing& showing, int column, int row) const {
  const double middle = showing.top + (grid_.upward ? -extent_.y : extent_.y) / 2;
  const auto within = [&](double distance, double extent) {
    return smoothstep(2.4 * letter_cells_, 0.6 * letter_cells_, std::abs(distance) - extent / 2);
  };
  return 1 - 0.8 * showing.shade * within(row - middle, extent_.y) *
                 within(column - (grid_.columns() - 1) / 2.0, extent_.x);
}

void Message::draw(DrawList& list, const Showing& showing, const Palette& palette) const {
  for (const Letter& letter : letters_) {
    const double age = age_s(showing, letter, false);
    const double washed = age_s(showing, letter, true);
    const double presence = smoothstep(0, 0.12, age) * smoothstep(0.9, 0, washed);
    const double heat =
        std::max({0.55, smoothstep(1.2, 0, age), smoothstep(0.25, 0, std::abs(washed))});
    const double slip = washed > 0 ? 2 * washed * washed * letter_cells_ : 0;
    const Point middle =
        round_to_point({grid_.x(letter.column), grid_.y(showing.top + letter.row + slip)});
    const RainGlyph& glyph = glyphs_.at(letter.character);
    list.draw(glyph.body.sprite, middle + glyph.body.offset, faded(palette.saturated, presence),
              Blend::add);
    list.draw(glyph.hot.sprite, middle + glyph.hot.offset,
              faded(palette.head, presence * presence * heat), Blend::add);
  }
}

double Message::age_s(const Showing& showing, const Letter& letter, bool washes) const {
  const double delay =
      spelling_s * to_unit(hash_of(seed_, showing.round, &letter - letters_.data(), washes));
  return showing.seconds - first_letter_s - delay - (washes ? held_s : 0);
}

Streak Message::streak(const Showing& showing, const Letter& letter, bool washes) const {
  // Fast enough to have set out within this round, however tall the screen.
  const double rows_a_second = std::max(22.0, (grid_.rows() + 4) / first_letter_s);
  return {showing.top + letter.row + age_s(showing, letter, washes) * rows_a_second,
          rows_a_second * tick_seconds, rows_a_second * 0.8};
}

}  // namespace lull::matrix
