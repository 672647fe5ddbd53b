#include "scenes/matrix/glyphs.hpp"

#include <array>

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"

namespace lull::matrix {
namespace {

constexpr double halo_cells = 0.44;

bool is_katakana(char32_t c) { return c >= U'ァ' && c <= U'ヺ'; }

/// Latin letters are smaller for their size, and all should fill a cell alike.
int font_px(char32_t c, double cell_px) {
  return std::max(4, round_to_int(cell_px * (c < 0x250 ? 1.02 : is_katakana(c) ? 0.92 : 0.86)));
}

Stamp stamp_of(const Bitmap& bitmap, Point corner) {
  const Rect box = visible_box(bitmap);
  return {Sprite(cropped(bitmap, box)), corner + box.corner()};
}

/// `corner` is that of the ink, from the middle of the cell.
RainGlyph with_glow(const Bitmap& ink, Point corner, const GlyphStyle& style) {
  const int margin = ceil_to_int(style.cell_px * halo_cells);
  Mask core = coverage_of(
      cropped(ink, {-margin, -margin, ink.width() + 2 * margin, ink.height() + 2 * margin}));
  // A little more weight than the font has, which keeps small glyphs solid.
  const Mask spread = blurred(core, 0.035 * style.cell_px);
  for (std::size_t i = 0; i < core.cells().size(); ++i) {
    core.cells()[i] =
        std::min(1.0F, core.cells()[i] + 1.5F * spread.cells()[i] * spread.cells()[i]);
  }
  if (style.softness > 0) core = blurred(core, style.softness * style.cell_px);
  const Mask tight = blurred(core, 0.075 * style.cell_px);
  const Mask wide = blurred(core, 0.25 * style.cell_px);

  // The wide glow is eased to nothing at the sprite's edge, so that no box can be seen.
  const auto haze = [&](int x, int y) {
    const auto window = [&](int at, int length) {
      return smoothstep(-1, margin * 0.6, std::min(at, length - 1 - at));
    };
    return wide.at(x, y) * window(x, core.width()) * window(y, core.height());
  };
  const Bitmap body = generate(core.size(), [&](int x, int y) {
    const double solid = core.at(x, y);
    const double halo = (1 - solid) * style.glow * (0.25 * tight.at(x, y) + 2.1 * haze(x, y));
    const auto channel = [&](std::uint8_t tone) { return to_byte(255 * solid + tone * halo); };
    return Pixel{channel(style.halo.b), channel(style.halo.g), channel(style.halo.r),
                 to_byte(255 * (solid + halo))};
  });
  const Bitmap hot = generate(core.size(), [&](int x, int y) {
    const double solid = core.at(x, y);
    return white_pixel(solid +
                       (1 - solid) * style.glow * (0.3 * tight.at(x, y) + 0.3 * haze(x, y)));
  });
  corner = corner - Point{margin, margin};
  return {stamp_of(body, corner), stamp_of(hot, corner)};
}

}  // namespace

std::u32string alphabet_of(const Options& options, Art& art) {
  std::u32string own = to_utf32(art.drawable(options.characters, "", "the rain leaves it out"));
  std::erase_if(own, [](char32_t c) { return c == U' ' || c == U'\u3000'; });
  if (!own.empty()) return own;

  constexpr std::array<std::u32string_view, 5> sets{
      U"アウエオカキケコサシスセソタチツテナニヌネハヒホマミムメモヤヨラリワヲ日0123457890Z*+<=",
      U"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲ"
      U"ン",
      U"01",
      U"0123456789ABCDEF",
      U"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  };
  return std::u32string(sets[static_cast<std::size_t>(options.charset)]);
}

RainGlyph bake_rain_glyph(char32_t character, const GlyphStyle& style, Art& art) {
  Bitmap ink = art.glyph(character, font_px(character, style.cell_px), Weight::bold).bitmap;
  if (is_katakana(character)) ink = mirrored(ink);
  // Neighbours must not touch.
  const int widest = std::max(1, floor_to_int(style.cell_px * 0.84));
  if (ink.width() > widest) ink = resized(ink, {widest, ink.height()});
  return with_glow(ink, {-ink.width() / 2, -ink.height() / 2}, style);
}

RainGlyph bake_letter(char32_t character, const GlyphStyle& style, Art& art) {
  const int px = font_px(character, style.cell_px);
  const Glyph glyph = art.glyph(character, px, Weight::bold);
  return with_glow(glyph.bitmap, {-glyph.bitmap.width() / 2, glyph.offset.y + px * 3 / 8}, style);
}

}  // namespace lull::matrix
