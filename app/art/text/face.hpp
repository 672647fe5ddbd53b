// One font at any size: HarfBuzz chooses and places its glyphs, and FreeType draws them.
// One thread at a time.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <vector>

#include "app/os/fonts.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/art.hpp"

namespace lull {

class Face;

/// A stretch of a line that has one font, script and direction.
struct TextRun {
  std::u32string_view line;
  std::size_t begin = 0;
  std::size_t end = 0;
  Face* face = nullptr;
  hb_script_t script = HB_SCRIPT_UNKNOWN;
  bool right_to_left = false;
};

/// Distances are in 64ths of a pixel, to the right and down.
struct ShapedGlyph {
  unsigned id = 0;
  std::size_t cluster = 0;  ///< where in the line its letters begin
  Point offset;
  int advance = 0;
};

class Face {
 public:
  /// Nothing if it is no font. The style, if any, picks the weight of a variable font.
  static std::unique_ptr<Face> open(os::FontFile file, std::string_view style = {});

  /// With the index of the style that was picked.
  const os::FontFile& file() const { return file_; }

  /// Whether it can draw all of these code points together.
  bool has(std::u32string_view text);
  bool maps(char32_t c) const { return FT_Get_Char_Index(face_.get(), c) != 0; }
  bool has_colors() const { return FT_HAS_COLOR(face_); }

  int ascent(int px);
  /// From left to right.
  std::vector<ShapedGlyph> shape(const TextRun& run, int px);
  /// Not cropped, and without an advance.
  Glyph draw(unsigned id, int px);

 private:
  /// It has pictures of a few sizes in place of outlines.
  bool is_bitmap() const {
    return FT_HAS_FIXED_SIZES(face_) && (has_colors() || !FT_IS_SCALABLE(face_));
  }
  bool open_face(long index);
  void set_size(int px);

  os::FontFile file_;
  Handle<FT_LibraryRec_, FT_Done_FreeType> library_;
  Handle<FT_FaceRec, FT_Done_Face> face_;
  Handle<hb_font_t, hb_font_destroy> shaper_;
  int px_ = 0;
};

}  // namespace lull
