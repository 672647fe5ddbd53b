#include "app/art/text/typesetter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <list>

#include "app/art/text/label_font.hpp"
#include "app/art/text/segments.hpp"
#include "app/base/embedded.hpp"
#include "app/base/files.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

std::unique_ptr<Face> open_built_in_font(Weight weight) {
  const bool bold = weight == Weight::bold;
  auto face = Face::open({"", embedded_file(bold ? "font/bold" : "font/regular")},
                         bold ? "Bold" : "Medium");
  if (!face) throw std::runtime_error("can't open the built-in font");
  return face;
}

/// Whether the script neither joins its letters nor stacks marks above and below them.
bool is_simple_script(hb_script_t script) {
  constexpr std::array simple{HB_SCRIPT_COMMON,   HB_SCRIPT_LATIN, HB_SCRIPT_GREEK,
                              HB_SCRIPT_CYRILLIC, HB_SCRIPT_HAN,   HB_SCRIPT_HIRAGANA,
                              HB_SCRIPT_KATAKANA};
  return std::ranges::count(simple, script) > 0;
}

/// Whether a word in this script would be unreadable if its characters were drawn one by one.
bool joins_letters(hb_script_t script) {
  constexpr std::array separate{HB_SCRIPT_HEBREW,   HB_SCRIPT_HANGUL,  HB_SCRIPT_BOPOMOFO,
                                HB_SCRIPT_THAI,     HB_SCRIPT_LAO,     HB_SCRIPT_ARMENIAN,
                                HB_SCRIPT_GEORGIAN, HB_SCRIPT_ETHIOPIC};
  return !is_simple_script(script) && std::ranges::count(separate, script) == 0;
}

int to_whole_px(int px_64ths) { return (px_64ths + 32) >> 6; }

/// The glyphs of a line. Their offsets and the `ink` box are relative to the start of its baseline.
struct GlyphLine {
  std::vector<Glyph> glyphs;
  Rect ink;
  int advance = 0;
};

GlyphLine draw_glyphs(std::span<const TextSegment> segments, int px) {
  GlyphLine line;
  int pen = 0;  // in 64ths of a pixel
  for (const TextSegment& segment : segments) {
    for (const ShapedGlyph& shaped : segment.face->shape(segment, px)) {
      const Point place{to_whole_px(pen + shaped.offset.x), to_whole_px(shaped.offset.y)};
      pen += shaped.advance;
      // A text can stack any number of marks on one letter. Those far from the line are left out.
      if (std::abs(place.y) > 2 * px) continue;
      Glyph& glyph = line.glyphs.emplace_back(segment.face->draw(shaped.id, px));
      glyph.offset = glyph.offset + place;
      const Rect visible = visible_box(glyph.bitmap);
      line.ink = enclosing(line.ink, rect_at(glyph.offset + visible.corner(), visible.size()));
    }
  }
  line.advance = to_whole_px(pen);
  return line;
}

Glyph draw_as_one_glyph(std::span<const TextSegment> segments, int px) {
  const GlyphLine line = draw_glyphs(segments, px);
  Glyph whole{Bitmap(line.ink.size()), line.ink.corner(), line.advance};
  for (const Glyph& glyph : line.glyphs) {
    paint_over(whole.bitmap, glyph.bitmap, glyph.offset - whole.offset);
    whole.colored = whole.colored || glyph.colored;
  }
  return whole;
}

double width_in_ems(const SegmentedLine& line) {
  constexpr int px = 100;
  double ems = 0;
  for (const TextSegment& segment : line.segments) {
    for (const ShapedGlyph& glyph : segment.face->shape(segment, px))
      ems += glyph.advance / (64.0 * px);
  }
  return ems;
}

/// Reduces the font size if the picture of these lines would take too much memory.
int limited_px(std::span<const SegmentedLine> lines, int px) {
  constexpr double most_pixels = 16e6;
  double columns = 1;
  for (const SegmentedLine& line : lines) {
    // Counting code points is not enough, because a few glyphs are as wide as many letters.
    columns = std::max({columns, static_cast<double>(line.starts.back()), width_in_ems(line) / 2});
  }
  const double cells = columns * static_cast<double>(lines.size());
  return std::min(px, floor_to_int(std::sqrt(most_pixels / cells)));
}

/// Returns the width of each character of a word. `starts` holds the index at which each begins,
/// followed by the word's end. Characters that form a ligature share its width equally.
std::vector<int> character_widths(const TextSegment& word, int px,
                                  std::span<const std::size_t> starts) {
  std::map<std::size_t, int> advances;  // by the first character that a glyph stands for
  for (const ShapedGlyph& glyph : word.face->shape(word, px))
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

}  // namespace

/// Opens each font when it is first needed. Every call that lays out text reserves a set of fonts
/// for itself. If other threads are using all the sets, it opens another instead of waiting.
class Typesetter::OpenFonts {
 public:
  FontChain reserve(Weight weight, Face* user_font) {
    // A user's font opens at its regular weight, so the fonts that fill its gaps should match.
    if (user_font != nullptr) weight = Weight::regular;
    const std::lock_guard lock(mutex_);
    for (auto set = sets_.begin();; ++set) {
      if (set == sets_.end()) set = sets_.emplace(set);
      std::unique_lock reservation(set->in_use, std::try_to_lock);
      if (!reservation) continue;
      std::unique_ptr<Face>& built_in = set->built_in[weight];
      if (!built_in) built_in = open_built_in_font(weight);
      const auto kind = weight == Weight::bold ? os::FontKind::bold : os::FontKind::regular;
      return {user_font, *built_in, set->system, kind, std::move(reservation)};
    }
  }

  LabelFont& label_font(Weight weight) {
    const std::lock_guard lock(mutex_);
    if (!label_fonts_.contains(weight))
      label_fonts_.try_emplace(weight, open_built_in_font(weight)->file());
    return label_fonts_.at(weight);
  }

 private:
  struct FontSet {
    std::mutex in_use;
    std::map<Weight, std::unique_ptr<Face>> built_in;
    SystemFaces system;
  };

  std::mutex mutex_;
  std::list<FontSet> sets_;
  std::map<Weight, LabelFont> label_fonts_;
};

Typesetter::Typesetter() : fonts_(std::make_unique<OpenFonts>()) {}
Typesetter::~Typesetter() = default;

std::shared_ptr<Face> Typesetter::read_font(const fs::path& file, std::string_view style) {
  constexpr int largest_font_mb = 64;
  const auto bytes = std::make_shared<const std::string>(read_file(file, largest_font_mb));
  std::shared_ptr<Face> face = Face::open({"", *bytes, 0, bytes}, style);
  if (!face) throw BadInput("{} is not a font; use a TrueType or OpenType file", shown(file));
  return face;
}

Glyph Typesetter::glyph(char32_t character, int px, Weight weight) {
  return fonts_->label_font(weight).glyph(character, px);
}

std::vector<Piece> Typesetter::pieces(std::string_view line, int px, Weight weight) {
  const FontChain fonts = fonts_->reserve(weight, nullptr);
  const std::u32string code_points = to_utf32(line);
  const SegmentedLine segmented = segment_line(code_points, fonts);
  const std::span starts(segmented.starts);
  std::vector<Piece> pieces;
  for (const TextSegment& segment : segmented.segments) {
    const auto earlier_pieces = std::ssize(pieces);
    const auto joins = [&](std::size_t i) {
      return joins_letters(segment.script) && starts[i] < segment.end &&
             code_points[starts[i]] != U' ';
    };
    std::size_t next = std::ranges::lower_bound(starts, segment.begin) - starts.begin();
    while (starts[next] < segment.end) {
      const std::size_t first = next++;
      while (joins(first) && joins(next)) ++next;
      TextSegment part = segment;
      part.begin = starts[first];
      part.end = starts[next];
      pieces.push_back({draw_as_one_glyph({&part, 1}, px), first,
                        character_widths(part, px, starts.subspan(first, next - first + 1)),
                        segment.right_to_left});
    }
    if (segment.right_to_left) std::reverse(pieces.begin() + earlier_pieces, pieces.end());
  }
  return pieces;
}

TextLayers Typesetter::text(std::string_view text, int px, Weight weight, Face* font) {
  const FontChain fonts = fonts_->reserve(weight, font);
  std::list<std::u32string> code_points;  // the segments point into these
  std::vector<SegmentedLine> segmented;
  bool is_simple = true;
  for (const std::string_view line : split(text, '\n')) {
    segmented.push_back(segment_line(code_points.emplace_back(to_utf32(trim(line))), fonts));
    is_simple &=
        std::ranges::all_of(segmented.back().segments, is_simple_script, &TextSegment::script);
  }
  px = limited_px(segmented, px);
  const int line_height = is_simple ? px * 6 / 5 : px * 3 / 2;

  // From here on, offsets are relative to the middle of the first line's baseline.
  std::vector<Glyph> glyphs;
  Rect ink;
  for (int i = 0; i < std::ssize(segmented); ++i) {
    GlyphLine line = draw_glyphs(segmented[i].segments, px);
    const Point start{-line.ink.x - line.ink.width / 2, i * line_height};
    ink = enclosing(ink, rect_at(start + line.ink.corner(), line.ink.size()));
    for (Glyph& glyph : line.glyphs) {
      glyph.offset = glyph.offset + start;
      glyphs.push_back(std::move(glyph));
    }
  }

  TextLayers layers{Bitmap(ink.size()), {}, -ink.y};
  for (const Glyph& glyph : glyphs) {
    Bitmap& layer = glyph.colored ? layers.emoji : layers.letters;
    if (layer.empty()) layer = Bitmap(ink.size());
    paint_over(layer, glyph.bitmap, glyph.offset - ink.corner());
  }
  return layers;
}

bool Typesetter::can_draw(std::string_view character, Face* font) {
  return fonts_->reserve(Weight::bold, font).face_for(to_utf32(character)) != nullptr;
}

double Typesetter::advance_in_ems(std::string_view line, Weight weight, Face* font) {
  return width_in_ems(segment_line(to_utf32(line), fonts_->reserve(weight, font)));
}

Glyph Typesetter::line(std::string_view line, int px, Weight weight, Face* font) {
  return draw_as_one_glyph(segment_line(to_utf32(line), fonts_->reserve(weight, font)).segments,
                           px);
}

}  // namespace lull
