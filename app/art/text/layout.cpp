#include "app/art/text/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

/// Glyphs whose offsets are all from the start of one baseline.
struct SetLine {
  std::vector<Glyph> glyphs;
  int pen = 0;  ///< in 64ths of a pixel
  Rect box;     ///< around their bitmaps
  Rect ink;

  void add(const TextRun& run, int px) {
    for (const ShapedGlyph& shaped : run.face->shape(run, px)) {
      Glyph glyph = run.face->draw(shaped.id, px);
      glyph.offset = glyph.offset + Point{(pen + shaped.offset.x) >> 6, shaped.offset.y >> 6};
      pen += shaped.advance;
      // Marks can be piled without end.
      if (std::abs(shaped.offset.y) > 2 * px * 64) continue;
      const Rect visible = visible_box(glyph.bitmap);
      box = enclosing(box, rect_at(glyph.offset, glyph.bitmap.size()));
      ink = enclosing(ink, rect_at(glyph.offset + visible.corner(), visible.size()));
      glyphs.push_back(std::move(glyph));
    }
  }
};

double ems_of(const ItemizedLine& line) {
  double ems = 0;
  for (const TextRun& run : line.runs) {
    for (const ShapedGlyph& glyph : run.face->shape(run, 100)) ems += glyph.advance / 6400.0;
  }
  return ems;
}

/// Bounds the memory that blank space takes before it is cropped away.
int affordable_px(std::span<const ItemizedLine> lines, int px) {
  constexpr double most_square_px = 16e6;
  double columns = 1;
  for (const ItemizedLine& line : lines) {
    // A few glyphs are as wide as many letters.
    columns = std::max({columns, static_cast<double>(line.starts.back()), ems_of(line) / 2});
  }
  return std::min(
      px, floor_to_int(std::sqrt(most_square_px / (columns * static_cast<double>(lines.size())))));
}

/// Whether a word of that script still reads with room between its characters.
bool stands_apart(hb_script_t script) {
  constexpr std::array apart{HB_SCRIPT_UNKNOWN,  HB_SCRIPT_HEBREW,   HB_SCRIPT_HANGUL,
                             HB_SCRIPT_BOPOMOFO, HB_SCRIPT_THAI,     HB_SCRIPT_LAO,
                             HB_SCRIPT_ARMENIAN, HB_SCRIPT_GEORGIAN, HB_SCRIPT_ETHIOPIC};
  return std::ranges::count(apart, script) > 0;
}

/// `starts` has those of its characters, and its end. A ligature's characters share its width.
std::vector<int> character_widths(const TextRun& run, int px, std::span<const std::size_t> starts) {
  std::map<std::size_t, int> advances;  // by the character with which a cluster begins
  for (const ShapedGlyph& glyph : run.face->shape(run, px))
    advances[std::ranges::upper_bound(starts, glyph.cluster) - starts.begin() - 1] += glyph.advance;
  std::vector<int> widths(starts.size() - 1);
  double sum = 0;
  for (auto at = advances.begin(); at != advances.end(); ++at) {
    const std::size_t end = std::next(at) == advances.end() ? widths.size() : std::next(at)->first;
    for (std::size_t i = at->first; i < end; ++i) {
      const int before = round_to_int(sum);
      sum += at->second / 64.0 / static_cast<double>(end - at->first);
      widths[i] = round_to_int(sum) - before;
    }
  }
  return widths;
}

Glyph draw_whole(std::span<const TextRun> runs, int px) {
  SetLine line;
  for (const TextRun& run : runs) line.add(run, px);
  Glyph whole{Bitmap(line.ink.size()), line.ink.corner(), round_to_int(line.pen / 64.0)};
  for (const Glyph& glyph : line.glyphs) {
    paint_over(whole.bitmap, glyph.bitmap, glyph.offset - whole.offset);
    whole.colored = whole.colored || glyph.colored;
  }
  return whole;
}

/// Where glyphs overlap, their bits are joined. The visible box of a text, and with it a seed's
/// bounce run, rests on this.
void join_ink(Bitmap& target, const Bitmap& source, Point at) {
  const Rect area = intersection(rect_at(at, source.size()), rect_at({}, target.size()));
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const auto level =
          static_cast<std::uint8_t>(target.at(x, y).a | source.at(x - at.x, y - at.y).a);
      target.at(x, y) = {level, level, level, level};
    }
  }
}

}  // namespace

TextLayers set_lines(std::string_view text, int px, const FontChain& fonts) {
  std::vector<std::u32string> texts;
  for (const std::string_view line : split(text, '\n')) texts.push_back(to_utf32(trim(line)));
  std::vector<ItemizedLine> itemized;
  itemized.reserve(texts.size());
  for (const std::u32string& line : texts) itemized.push_back(itemize(line, fonts));
  px = affordable_px(itemized, px);

  std::vector<SetLine> lines(texts.size());
  int width = 0;
  int pitch = px * 6 / 5;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const TextRun& run : itemized[i].runs) {
      lines[i].add(run, px);
      if (run.script != HB_SCRIPT_UNKNOWN) pitch = px * 3 / 2;  // for marks above and below
    }
    width = std::max(
        width, std::max(lines[i].box.right(), lines[i].pen >> 6) - std::min(0, lines[i].box.x));
  }

  const int ascent = (fonts.chosen != nullptr ? *fonts.chosen : fonts.built_in).ascent(px);
  std::vector<Rect> places;
  Rect whole;
  for (const SetLine& line : lines) {
    const int baseline = static_cast<int>(places.size()) * pitch + std::max(ascent, -line.box.y);
    places.push_back(
        rect_at({(width - line.ink.width) / 2, baseline + line.ink.y}, line.ink.size()));
    whole = enclosing(whole, places.back());
  }

  TextLayers words{Bitmap(whole.size()), {}, places[0].y - lines[0].ink.y - whole.y};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Bitmap letters(places[i].size());
    const Point corner = places[i].corner() - whole.corner();
    for (const Glyph& glyph : lines[i].glyphs) {
      const Point at = glyph.offset - lines[i].ink.corner();
      if (glyph.colored && words.emoji.empty()) words.emoji = Bitmap(whole.size());
      glyph.colored ? paint_over(words.emoji, glyph.bitmap, corner + at)
                    : join_ink(letters, glyph.bitmap, at);
    }
    join_ink(words.letters, letters, corner);
  }
  return words;
}

double advance_in_ems(std::string_view line, const FontChain& fonts) {
  const std::u32string text = to_utf32(line);
  return ems_of(itemize(text, fonts));
}

Glyph set_line(std::string_view line, int px, const FontChain& fonts) {
  const std::u32string text = to_utf32(line);
  return draw_whole(itemize(text, fonts).runs, px);
}

std::vector<Piece> set_pieces(std::string_view text, int px, const FontChain& fonts,
                              const std::function<Glyph(char32_t)>& plain_glyph) {
  const std::u32string line = to_utf32(text);
  const ItemizedLine itemized = itemize(line, fonts);
  const std::span starts(itemized.starts);
  std::vector<Piece> pieces;
  for (const TextRun& run : itemized.runs) {
    const auto run_start = std::ssize(pieces);
    const auto joins = [&](std::size_t i) {
      return !stands_apart(run.script) && starts[i] < run.end && line[starts[i]] != U' ';
    };
    auto next =
        static_cast<std::size_t>(std::ranges::lower_bound(starts, run.begin) - starts.begin());
    while (starts[next] < run.end) {
      const std::size_t first = next++;
      while (joins(first) && joins(next)) ++next;
      TextRun part = run;
      part.begin = starts[first];
      part.end = starts[next];
      const char32_t c = line[part.begin];
      const bool plain = run.face == &fonts.built_in && part.end == part.begin + 1 &&
                         !run.right_to_left && fonts.built_in.maps(c);
      Piece piece{
          plain ? plain_glyph(c) : draw_whole({&part, 1}, px), first, {}, run.right_to_left};
      piece.widths = next == first + 1
                         ? std::vector{piece.glyph.advance}
                         : character_widths(part, px, starts.subspan(first, next - first + 1));
      pieces.push_back(std::move(piece));
    }
    if (run.right_to_left) std::reverse(pieces.begin() + run_start, pieces.end());
  }
  return pieces;
}

}  // namespace lull
