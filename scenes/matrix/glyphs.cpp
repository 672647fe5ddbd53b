#include "scenes/matrix/glyphs.hpp"

#include <array>
#include <numeric>

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"

namespace lull::matrix {
namespace {

constexpr Size signs_on_the_sheet{16, 4};
constexpr double halo_cells = 0.5;

bool is_katakana(char32_t c) { return c >= U'ァ' && c <= U'ヺ'; }

/// The font's strokes are too thin for rain. They are thickened at a larger size, which keeps their
/// edges sharp.
Mask heavy_character(char32_t character, double cell_px, Art& art) {
  const double enlargement = std::ceil(48 / cell_px);
  const double cell = cell_px * enlargement;
  // Latin letters are smaller for their size, and all should fill a cell alike.
  const double em = character < 0x250 ? 1.02 : is_katakana(character) ? 0.88 : 0.82;
  Bitmap thin = art.glyph(character, round_to_int(cell * em), Weight::bold).bitmap;
  if (is_katakana(character)) thin = mirrored(thin);
  // The close strokes of an ideograph would run together.
  const double spread = (character < 0x3400 ? 0.03 : 0.01) * cell;
  Mask ink = blurred(padded(coverage_of(thin), ceil_to_int(spread)), spread);
  for (float& level : ink.cells()) level = static_cast<float>(smoothstep(0.08, 0.36, level));
  // Neighbours must not touch.
  const Vec2 size = to_vec2(ink.size()) / enlargement;
  return resized(ink, round_to_size({std::min(size.x, 0.82 * cell_px), size.y}));
}

}  // namespace

std::u32string alphabet_of(const Options& options, Art& art) {
  std::u32string own = to_utf32(art.drawable(options.characters, "", "the rain leaves it out"));
  std::erase_if(own, [](char32_t c) { return c == U' ' || c == U'\u3000'; });
  if (!own.empty()) return own;

  constexpr std::array<std::u32string_view, 6> sets{
      U"",
      U"アウエオカキケコサシスセソタチツテナニヌネハヒホマミムメモヤヨラリワヲ日0123457890Z*+<=",
      U"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲ"
      U"ン",
      U"01",
      U"0123456789ABCDEF",
      U"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  };
  return std::u32string(sets[static_cast<std::size_t>(options.charset)]);
}

std::vector<RainGlyph> bake_rain_glyphs(std::u32string_view alphabet, const GlyphStyle& style,
                                        Art& art) {
  std::vector<RainGlyph> glyphs;
  for (const char32_t character : alphabet) {
    const Mask ink = heavy_character(character, style.cell_px, art);
    glyphs.push_back(with_glow(ink, {-ink.width() / 2, -ink.height() / 2}, style));
  }
  if (!glyphs.empty()) return glyphs;

  const int side = std::max(2, round_to_int(style.cell_px));
  const Bitmap sheet = art.drawing("art/rain/signs.svg", side * signs_on_the_sheet.width);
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

  // `pixel_at` is given the ink, its tight blur and its wide one. That is eased to nothing at the
  // sprite's edge, so that no box can be seen.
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
      // A stroke burns palest along its middle.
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

Stamp bake_bloom(double cell_px) {
  const int half = ceil_to_int(1.5 * cell_px);
  return {Sprite(soft_light({2 * half, 2 * half}, 4)), {-half, -half}};
}

}  // namespace lull::matrix
