#include "scenes/matrix/glyphs.hpp"

#include <array>
#include <numeric>

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/draw/resizing.hpp"

namespace lull::matrix {
namespace {

constexpr Size signs_on_the_sheet{16, 4};
constexpr double halo_cells = 0.5;

bool is_katakana(char32_t c) { return c >= U'ァ' && c <= U'ヺ'; }

/// Renders one character, or returns nothing for a blank. The built-in font's strokes are too thin
/// for rain, so they are thickened. Doing that at a larger size keeps their edges sharp.
std::optional<RainGlyph> bake_character(std::string_view character, const GlyphStyle& style,
                                        const Toolbox& tools) {
  const char32_t first = to_utf32(character).front();
  const double enlargement = std::ceil(48 / style.cell_px);
  const double cell = style.cell_px * enlargement;
  // Letters are smaller than ideographs at the same font size, so scale each to fill a cell.
  const double em = first < 0x1100 ? 1.02 : is_katakana(first) ? 0.88 : 0.82;
  const Glyph glyph =
      tools.fonts->pieces(character, round_to_int(cell * em), Weight::bold).front().glyph;
  if (glyph.bitmap.empty()) return std::nullopt;
  const auto corner_of = [](Size size) { return Point{-size.width / 2, -size.height / 2}; };
  if (glyph.colored) {
    const Vec2 size = to_vec2(glyph.bitmap.size());
    const Size fitted = round_to_size(size * (0.9 * style.cell_px / std::max(size.x, size.y)));
    return in_own_colors(resized(glyph.bitmap, fitted), corner_of(fitted), style);
  }

  // Thicken only simple shapes fully. The close strokes of most other scripts would merge.
  const bool open = first < 0x530 || (first >= 0x2000 && first < 0x3400);
  const double spread = (open ? 0.03 : 0.01) * cell;
  const Mask thin = coverage_of(is_katakana(first) ? mirrored(glyph.bitmap) : glyph.bitmap);
  Mask ink = blurred(padded(thin, ceil_to_int(spread)), spread);
  for (float& level : ink.cells()) level = static_cast<float>(smoothstep(0.08, 0.36, level));
  // Limit the size, so that neighbouring glyphs don't touch.
  const Vec2 size = to_vec2(ink.size()) / enlargement;
  const Size fitted = round_to_size(
      {std::min(size.x, 0.82 * style.cell_px), std::min(size.y, 1.2 * style.cell_px)});
  return with_glow(resized(ink, fitted), corner_of(fitted), style);
}

}  // namespace

std::string alphabet_of(const Options& options, const Toolbox& tools) {
  std::string own = tools.fonts->drawable(options.characters, "", "the rain leaves it out");
  if (!trim(replace_all(own, "\u3000", "")).empty()) return own;

  constexpr std::array<std::string_view, 6> sets{
      "",
      "アウエオカキケコサシスセソタチツテナニヌネハヒホマミムメモヤヨラリワヲ日0123457890Z*+<=",
      "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲ"
      "ン",
      "01",
      "0123456789ABCDEF",
      "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  };
  return std::string(sets[static_cast<std::size_t>(options.charset)]);
}

std::vector<RainGlyph> bake_rain_glyphs(std::string_view alphabet, const GlyphStyle& style,
                                        const Toolbox& tools) {
  std::vector<RainGlyph> glyphs;
  for (const std::string_view character : characters_of(alphabet)) {
    if (auto glyph = bake_character(character, style, tools)) glyphs.push_back(std::move(*glyph));
  }
  if (!glyphs.empty()) return glyphs;

  const int side = std::max(2, round_to_int(style.cell_px));
  const Bitmap sheet =
      tools.pictures->drawing("art/rain/signs.svg", side * signs_on_the_sheet.width);
  for (int y = 0; y < signs_on_the_sheet.height; ++y) {
    for (int x = 0; x < signs_on_the_sheet.width; ++x) {
      const Bitmap cell = cropped(sheet, {x * side, y * side, side, side});
      const Rect box = visible_box(cell);
      glyphs.push_back(with_glow(coverage_of(cropped(cell, box)),
                                 box.corner() - Point{side / 2, side / 2}, style));
    }
  }
  return glyphs;
}

RainGlyph with_glow(const Mask& ink, Point corner, const GlyphStyle& style) {
  const int margin = ceil_to_int(style.cell_px * halo_cells);
  Mask core = padded(ink, margin);
  if (style.softness > 0) core = blurred(core, style.softness * style.cell_px);
  const Mask tight = blurred(core, 0.07 * style.cell_px);
  const Mask wide = blurred(core, 0.3 * style.cell_px);

  // `pixel_at` is given the ink, its tight blur and its wide blur. The wide blur fades to nothing
  // at the sprite's edge, so that the sprite's rectangle can't be seen.
  const auto bake = [&](double reach, auto pixel_at) {
    const int rim = ceil_to_int(margin * reach);
    const Size size{ink.width() + 2 * rim, ink.height() + 2 * rim};
    const auto window = [&](int at, int length) {
      return smoothstep(-1, rim * 0.8, std::min(at, length - 1 - at));
    };
    const Bitmap bitmap = generate(size, [&](int x, int y) {
      const Point p{x + margin - rim, y + margin - rim};
      return pixel_at(clamp01(core.at(p.x, p.y)), tight.at(p.x, p.y),
                      wide.at(p.x, p.y) * window(x, size.width) * window(y, size.height));
    });
    return Stamp{Sprite(bitmap), corner - Point{rim, rim}};
  };
  const auto body = [&](double reach) {
    return bake(reach, [&](double solid, double near, double haze) {
      // A stroke is whitest along its middle.
      const double pale = solid * mix(0.75, 1, smoothstep(0.4, 0.8, near));
      const double halo = solid - pale + (1 - solid) * style.glow * 3 * reach * haze * (1 - haze);
      const auto channel = [&](std::uint8_t tone) { return to_byte(255 * pale + tone * halo); };
      return Pixel{channel(style.halo.b), channel(style.halo.g), channel(style.halo.r),
                   to_byte(255 * (pale + halo))};
    });
  };
  const auto hot = [&](double solid, double near, double haze) {
    return white_pixel(mix(solid, near, 0.15) + (1 - solid) * style.glow * 0.45 * (near + haze));
  };
  const double covered = std::accumulate(ink.cells().begin(), ink.cells().end(), 0.0);
  return {{body(0.35), body(0.55), body(0.77), body(1)},
          bake(0.77, hot),
          covered / (style.cell_px * style.cell_px)};
}

RainGlyph in_own_colors(const Bitmap& emoji, Point corner, const GlyphStyle& style) {
  const Stamp stamp{Sprite(emoji), corner};
  const Mask ink = coverage_of(emoji);
  // Scale an emoji's ink down to about a letter's. Only the glyphs with the most ink may lead a
  // drop, so letters mixed with emoji would otherwise never do so.
  const double covered = 0.4 * std::accumulate(ink.cells().begin(), ink.cells().end(), 0.0);
  return {{stamp, stamp, stamp, stamp}, stamp, covered / (style.cell_px * style.cell_px), true};
}

Stamp bake_bloom(double cell_px) {
  const int half = ceil_to_int(1.5 * cell_px);
  return {Sprite(soft_light({2 * half, 2 * half}, 4)), {-half, -half}};
}

}  // namespace lull::matrix
