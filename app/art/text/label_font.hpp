// Draws single code points of the built-in font with SDL_ttf, which is enough for labels and
// counters. Any thread may use it.
#pragma once

#include <SDL_ttf.h>

#include <mutex>

#include "app/art/surface.hpp"
#include "app/os/fonts.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/fonts.hpp"

namespace lull {

class LabelFont {
 public:
  /// SDL_ttf counts the calls to TTF_Init and TTF_Quit, so each font can make its own pair.
  explicit LabelFont(const os::FontFile& file) {
    const std::lock_guard lock(sdl_ttf_mutex);
    sdl::check(TTF_Init(), "start the font library");
    font_.reset(TTF_OpenFontIndexRW(sdl::reader(file.bytes), 1, px_, file.index));
    TTF_SetFontHinting(sdl::check(font_.get(), "open the built-in font"), TTF_HINTING_LIGHT);
  }

  ~LabelFont() {
    const std::lock_guard lock(sdl_ttf_mutex);
    font_.reset();
    TTF_Quit();
  }

  LabelFont(const LabelFont&) = delete;
  LabelFont& operator=(const LabelFont&) = delete;

  Glyph glyph(char32_t character, int px) {
    const std::lock_guard lock(sdl_ttf_mutex);
    if (px != px_ && TTF_SetFontSize(font_.get(), px) == 0) px_ = px;
    int left = 0;
    int top = 0;
    int advance = 0;
    TTF_GlyphMetrics32(font_.get(), character, &left, nullptr, nullptr, &top, &advance);
    // The surface is as high as a line, and larger if there is ink left of the pen or above the
    // line. SDL_ttf returns no surface for a character without width.
    const sdl::Surface surface(
        TTF_RenderGlyph32_Blended(font_.get(), character, {255, 255, 255, 255}));
    const Bitmap line = surface ? to_bitmap(*surface) : Bitmap();
    const Point pen{std::max(0, -left), std::max(top, TTF_FontAscent(font_.get()))};
    const Rect box = visible_box(line);
    return {cropped(line, box), box.corner() - pen, advance};
  }

 private:
  /// All of SDL_ttf's fonts share one FreeType library, which only one thread may use at a time.
  static inline std::mutex sdl_ttf_mutex;

  int px_ = 16;
  Handle<TTF_Font, TTF_CloseFont> font_;
};

}  // namespace lull
