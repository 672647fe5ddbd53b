// A `Face` is one open font, usable at any size. HarfBuzz chooses and positions its glyphs
// ("shaping"), and FreeType draws them. Threads may share a face, since it has its own lock.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <mutex>
#include <vector>

#include "app/os/fonts.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/fonts.hpp"

namespace lull {

class Face;

/// The part of a line from `begin` to `end`, which has one font, one script and one direction.
struct TextSegment {
  std::u32string_view line;
  std::size_t begin = 0;
  std::size_t end = 0;
  Face* face = nullptr;
  hb_script_t script = HB_SCRIPT_COMMON;
  bool right_to_left = false;
};

/// A glyph that HarfBuzz has placed. Distances are in 64ths of a pixel, to the right and down.
struct ShapedGlyph {
  unsigned id = 0;
  std::size_t cluster = 0;  ///< the index in the line of the first code point that it stands for
  Point offset;
  int advance = 0;
};

class Face {
 public:
  /// Returns null if the file is not a font. `style` picks the weight of a variable font.
  static std::unique_ptr<Face> open(os::FontFile file, std::string_view style = {});

  /// Returns the font's file, with its `index` set to the style that `open` picked.
  const os::FontFile& file() const { return file_; }

  bool can_draw(std::u32string_view text);
  bool has_colors() const { return FT_HAS_COLOR(face_); }

  /// Returns the segment's glyphs from left to right.
  std::vector<ShapedGlyph> shape(const TextSegment& segment, int px);
  /// Renders a glyph, without cropping it or setting `advance`. The bitmap is empty on failure.
  Glyph draw(unsigned id, int px);

 private:
  /// Whether the font has pictures in a few fixed sizes instead of outlines.
  bool is_bitmap() const {
    return FT_HAS_FIXED_SIZES(face_) && (has_colors() || !FT_IS_SCALABLE(face_));
  }
  bool open_face(long index);
  void set_size(int px);

  os::FontFile file_;
  std::mutex mutex_;
  Handle<FT_LibraryRec_, FT_Done_FreeType> library_;
  Handle<FT_FaceRec, FT_Done_Face> face_;
  Handle<hb_font_t, hb_font_destroy> shaper_;
  int px_ = 0;
};

}  // namespace lull
