// Draws single code points of the built-in font with SDL_ttf, which is enough for labels and
// counters. Any thread may use it.
#pragma once

#include <SDL_ttf.h>

#include "app/os/fonts.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/fonts.hpp"

namespace lull {

class LabelFont {
 public:
  explicit LabelFont(const os::FontFile& file);
  ~LabelFont();
  LabelFont(const LabelFont&) = delete;
  LabelFont& operator=(const LabelFont&) = delete;

  Glyph glyph(char32_t character, int px);

 private:
  int px_ = 16;
  Handle<TTF_Font, TTF_CloseFont> font_;
};

}  // namespace lull
