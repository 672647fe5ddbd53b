#include "app/art/text/label_font.hpp"

#include <mutex>

#include "app/art/surface.hpp"

namespace lull {
namespace {

/// All of SDL_ttf's fonts share one FreeType library, which serves one thread at a time.
std::unique_lock<std::mutex> lock_fonts() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

}  // namespace

/// SDL_ttf counts its users, and each open font is one.
LabelFont::LabelFont(const os::FontFile& file) {
  const auto lock = lock_fonts();
  sdl::check(TTF_Init(), "start the font library");
  font_.reset(TTF_OpenFontIndexRW(sdl::reader(file.bytes), 1, px_, file.index));
  TTF_SetFontHinting(sdl::check(font_.get(), "open the built-in font"), TTF_HINTING_LIGHT);
}

LabelFont::~LabelFont() {
  const auto lock = lock_fonts();
  font_.reset();
  TTF_Quit();
}

Glyph LabelFont::glyph(char32_t character, int px) {
  const auto lock = lock_fonts();
  if (px != px_ && TTF_SetFontSize(font_.get(), px) == 0) px_ = px;
  int left = 0;
  int top = 0;
  int advance = 0;
  TTF_GlyphMetrics32(font_.get(), character, &left, nullptr, nullptr, &top, &advance);
  // The surface is a line high, and grows to hold ink that lies left of the pen or above the line.
  // There is none for a character that has no width.
  const sdl::Surface surface(
      TTF_RenderGlyph32_Blended(font_.get(), character, {255, 255, 255, 255}));
  const Bitmap line = surface ? to_bitmap(*surface) : Bitmap();
  const Point pen{std::max(0, -left), std::max(top, TTF_FontAscent(font_.get()))};
  const Rect box = visible_box(line);
  return {cropped(line, box), box.corner() - pen, advance};
}

}  // namespace lull
