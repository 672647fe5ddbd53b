#include "app/composition/word_card.hpp"

#include <numeric>

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wrapping.hpp"

namespace lull {
namespace {

// The first three are shares of a line's font size.
constexpr double capital_height = 0.73;
constexpr double line_pitch = 1.36;
constexpr double mark_size = 0.3;
constexpr int smallest_px = 6;
/// The scene shows through, yet white words on a white scene still have a contrast of 7 to 1.
constexpr double card_opacity = 0.7;

Color contrasting(Color ink) { return luminance(ink) > 0.1 ? rgb(0x0a0d13) : rgb(0xf7f5f0); }

Bitmap rim_of(const Bitmap& plate, double radius, int thickness) {
  Bitmap inner(plate.size());
  paste(inner,
        rounded_rectangle({plate.width() - 2 * thickness, plate.height() - 2 * thickness},
                          radius - thickness),
        {thickness, thickness});
  return generate(plate.size(), [&](int x, int y) {
    return white_pixel(std::max(0, plate.at(x, y).a - inner.at(x, y).a) / 255.0);
  });
}

/// The width of the widest word, given each character's width. Very long words don't count: they
/// are likely from a language without spaces, and may be split across lines.
int widest_word(std::string_view text, std::span<const int> widths) {
  constexpr std::size_t longest_word = 24;
  int widest = 0;
  for (const std::string_view word : split(text, ' ')) {
    const std::span own = widths.first(std::min(widths.size(), characters_of(word).size()));
    if (own.size() <= longest_word) widest = std::max(widest, std::reduce(own.begin(), own.end()));
    widths = widths.subspan(std::min(widths.size(), own.size() + 1));
  }
  return widest;
}

/// Wraps the text into as few lines as fit, and makes their lengths as even as it can.
std::vector<std::string_view> wrapped(std::string_view text, int room,
                                      std::span<const Piece> pieces) {
  const std::vector<int> widths = widths_of(pieces);
  const int least = widest_word(text, widths);
  room = std::max(room, least);
  std::vector<std::string_view> lines = wrap(text, room, widths);
  for (int narrower = room;
       lines.size() > 1 && (narrower = narrower * 19 / 20) > std::max(least, room / 2);) {
    auto evener = wrap(text, narrower, widths);
    if (evener.size() > lines.size()) break;
    lines = std::move(evener);
  }
  return lines;
}

}  // namespace

void WordCard::set(const std::vector<WordLine>& lines) {
  if (std::ranges::equal(lines, paragraphs_, {}, {}, &Paragraph::line)) return;
  paragraphs_.resize(lines.size());
  for (bool fits = false; !fits;) {
    int largest_px = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const int px = std::max(smallest_px, round_to_int(lines[i].px * zoom_));
      largest_px = std::max(largest_px, px);
      if (paragraphs_[i].line != lines[i] || paragraphs_[i].px != px)
        paragraphs_[i] = {lines[i], px};
    }
    for (Paragraph& paragraph : paragraphs_) {
      if (paragraph.rows.empty()) bake(paragraph);
    }
    arrange();
    const double fit = std::min(1.0 * room_.width / size_.width, 1.0 * room_.height / size_.height);
    fits = fit >= 1 || largest_px == smallest_px;
    if (!fits) zoom_ *= std::clamp(std::sqrt(fit), 0.5, 0.96);
  }
  if (backdrop_ != Backdrop::card || plate_.size() == size_) return;
  const double radius = std::min({0.62 * padding(), size_.width / 2.0, size_.height / 2.0});
  const Bitmap plate = rounded_rectangle(size_, radius);
  plate_ = Sprite(plate);
  rim_ = Sprite(rim_of(plate, radius, std::max(1, padding() / 24)));
}

void WordCard::draw(DrawList& list, Point corner) const {
  const Color ink = paragraphs_.front().line.color;
  list.draw(plate_, corner, faded(contrasting(ink), card_opacity));
  list.draw(rim_, corner, faded(ink, 0.16));
  for (const Rect rule : rules_)
    list.fill(rect_at(corner + rule.corner(), rule.size()), faded(ink, 0.24));
  for (const Paragraph& paragraph : paragraphs_) {
    for (const Row& row : paragraph.rows) {
      const int reach = (row.shadow.size().width - row.letters.size().width) / 2;
      list.draw(row.shadow, corner + row.pen + row.offset - Point{reach, reach},
                contrasting(paragraph.line.color));
    }
  }
  for (const Paragraph& paragraph : paragraphs_) {
    for (const Row& row : paragraph.rows) {
      list.draw(row.emoji, corner + row.pen + row.offset);
      list.draw(row.letters, corner + row.pen + row.offset, paragraph.line.color);
    }
  }
}

void WordCard::bake(Paragraph& paragraph) const {
  const auto& [line, px, rows] = paragraph;
  if (line.is_figures) return paragraph.rows.push_back(figures(line, px));
  // Wrap at 22 times the font size at most, since longer lines are hard to read at a glance.
  const int room = std::min(22 * px, std::max(px, room_.width - 2 * padding()));
  for (const std::string_view text : split(line.text, '\n')) {
    for (const std::string_view part : wrapped(text, room, fonts_->pieces(text, px, line.weight))) {
      const TextLayers ink = fonts_->text(in_direction_of(text, part), px, line.weight, "");
      paragraph.rows.push_back(row_of(ink, {0, -ink.baseline}, ink.letters.width(), px));
    }
  }
}

WordCard::Row WordCard::row_of(const TextLayers& ink, Point offset, int width, int px) const {
  const bool has_shadow = backdrop_ == Backdrop::shadow && !ink.letters.empty();
  const int reach = ceil_to_int(std::sqrt(px * 8.0));
  return {Sprite(ink.letters), Sprite(ink.emoji),
          has_shadow ? Sprite(shadow_of(ink.letters, reach)) : Sprite(), offset, width};
}

/// Draws a clock. Each digit gets a cell of the same width, so that the clock holds still.
WordCard::Row WordCard::figures(const WordLine& line, int px) const {
  const TextLayers mark =
      fonts_->text(line.mark, std::max(smallest_px, round_to_int(px * mark_size)), line.weight, "");
  const int mark_width = mark.letters.empty() ? 0 : mark.letters.width() + px / 8;
  const Glyph zero = fonts_->glyph(U'0', px, line.weight);
  const Point baseline{0, px};
  Bitmap ink({px * static_cast<int>(line.text.size()) + mark_width, px * 5 / 4});
  int pen = (line.mark_leads ? mark_width : 0) - zero.offset.x;
  for (const char figure : line.text) {
    const Glyph glyph = fonts_->glyph(static_cast<char32_t>(figure), px, line.weight);
    const int cell = figure == ':' ? glyph.advance * 4 / 5 : zero.advance;
    // A font places its colon for lower-case letters, so centre it on the digits instead.
    const int top = figure == ':'
                        ? zero.offset.y + (zero.bitmap.height() - glyph.bitmap.height()) / 2
                        : glyph.offset.y;
    paint_over(ink, glyph.bitmap,
               baseline + Point{pen + (cell - glyph.advance) / 2 + glyph.offset.x, top});
    pen += cell;
  }
  const int end = pen - (zero.advance - zero.offset.x - zero.bitmap.width());
  paint_over(ink, mark.letters,
             baseline + Point{line.mark_leads ? 0 : end + px / 8, -mark.baseline});
  const Rect box = visible_box(ink);
  return row_of({cropped(ink, box), {}}, box.corner() - baseline,
                end + (line.mark_leads ? 0 : mark_width), px);
}

/// Places the rows by capital height and baseline, so that spacing does not depend on the letters.
void WordCard::arrange() {
  int widest = 0;
  int y = padding();
  int last_px = 0;
  rules_.clear();
  for (Paragraph& paragraph : paragraphs_) {
    const int gap = round_to_int(0.7 * std::min(last_px, paragraph.px) + 0.04 * last_px);
    y += gap;
    if (last_px > 0 && paragraph.line.stands_apart) {
      if (backdrop_ == Backdrop::card)
        rules_.push_back({padding(), y, 0, std::max(1, paragraph.px / 24)});
      y += std::max(gap, paragraph.px / 2) / (backdrop_ == Backdrop::card ? 1 : 3);
    }
    for (Row& row : paragraph.rows) {
      y += round_to_int(paragraph.px *
                        (&row == paragraph.rows.data() ? capital_height : line_pitch));
      row.pen.y = y;
      widest = std::max(widest, row.width);
    }
    last_px = paragraph.px;
  }
  for (Paragraph& paragraph : paragraphs_) {
    const bool starts_right = align_ == Align::left && reads_leftwards(paragraph.line.text);
    const auto side = static_cast<int>(starts_right ? Align::right : align_);
    for (Row& row : paragraph.rows) row.pen.x = padding() + (widest - row.width) * side / 2;
  }
  for (Rect& rule : rules_) rule.width = widest;
  size_ = {widest + 2 * padding(), y + padding()};
}

int WordCard::padding() const {
  const auto px = [](const Paragraph& paragraph) { return paragraph.px; };
  const auto [least, most] = std::ranges::minmax_element(paragraphs_, {}, px);
  return round_to_int(std::min(0.55 * least->px + 0.16 * most->px, 0.3 * most->px + 6));
}

}  // namespace lull
