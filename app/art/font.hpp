// A font at any size, through SDL_ttf. Any thread may use it.
#pragma once

#include <SDL_ttf.h>

#include "app/base/files.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/art.hpp"

namespace lull {

class Font {
 public:
  static constexpr int largest_file_mb = 64;

  explicit Font(Weight built_in);
  /// Throws BadInput, which names the file. The style picks the weight of a variable font.
  explicit Font(const fs::path& file, std::string_view style = "Regular");
  ~Font();
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;

  bool has(char32_t character) const;
  Glyph glyph(char32_t character, int px);
  /// Centred lines, cropped to their ink. Very large text comes back smaller than asked.
  Bitmap text(std::string_view text, int px);

 private:
  void open(std::string_view bytes, std::string_view style);
  void set_size(int px);

  std::string bytes_;
  int px_ = 16;
  Handle<TTF_Font, TTF_CloseFont> font_;
};

}  // namespace lull
