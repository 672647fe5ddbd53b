#include "app/art/text/face.hpp"

#include <hb-ft.h>
#include FT_COLOR_H

#include <algorithm>
#include <utility>

#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

constexpr int hinting = FT_LOAD_TARGET_LIGHT;

Bitmap pixels_of(const FT_Bitmap& source) {
  const bool colored = source.pixel_mode == FT_PIXEL_MODE_BGRA;
  const Size size{static_cast<int>(source.width), static_cast<int>(source.rows)};
  if (source.pixel_mode == FT_PIXEL_MODE_MONO) {
    return generate(size, [&](int x, int y) {
      return white_pixel(source.buffer[y * source.pitch + x / 8] >> (7 - x % 8) & 1);
    });
  }
  if (!colored && source.pixel_mode != FT_PIXEL_MODE_GRAY) return {};
  return generate(size, [&](int x, int y) {
    const std::uint8_t* at =
        source.buffer + static_cast<std::ptrdiff_t>(y * source.pitch + (colored ? 4 * x : x));
    return colored ? Pixel{at[0], at[1], at[2], at[3]} : Pixel{*at, *at, *at, *at};
  });
}

}  // namespace

std::unique_ptr<Face> Face::open(os::FontFile file, std::string_view style) {
  auto self = std::make_unique<Face>();
  self->file_ = std::move(file);
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  self->library_.reset(library);
  if (!self->open_face(self->file_.index)) return nullptr;

  // A variable font opens at its default weight, which is often the thinnest. To open one of its
  // named styles, FreeType takes the style's number in the upper 16 bits of the index.
  const auto has_style = [&] {
    return self->face_->style_name != nullptr && self->face_->style_name == style;
  };
  const long styles = style.empty() ? 0 : self->face_->style_flags >> 16;
  for (long number = 1; number <= styles && !has_style(); ++number) self->open_face(number << 16);
  if (styles > 0 && !has_style()) self->open_face(0);

  FT_Face face = self->face_.get();
  if (face->charmap == nullptr) FT_Select_Charmap(face, FT_ENCODING_MS_SYMBOL);
  FT_Palette_Set_Foreground_Color(face, {255, 255, 255, 255});  // uncoloured glyphs are white
  if (self->is_bitmap()) {
    const std::span sizes(face->available_sizes, face->num_fixed_sizes);
    const auto largest = std::ranges::max_element(sizes, {}, &FT_Bitmap_Size::y_ppem);
    FT_Select_Size(face, static_cast<int>(largest - sizes.begin()));
    const Handle<hb_face_t, hb_face_destroy> tables(hb_ft_face_create(face, nullptr));
    self->shaper_.reset(hb_font_create(tables.get()));
  } else {
    self->shaper_.reset(hb_ft_font_create(face, nullptr));
    hb_ft_font_set_load_flags(self->shaper_.get(), hinting);
  }
  return self;
}

bool Face::can_draw(std::u32string_view text) {
  constexpr int px = 16;
  const std::vector<ShapedGlyph> glyphs = shape({text, 0, text.size()}, px);
  if (std::ranges::count(glyphs, 0U, &ShapedGlyph::id) > 0) return false;
  // FreeType returns blank glyphs for the kinds of colour font that it does not support.
  return !has_colors() || std::ranges::any_of(glyphs, [&](const ShapedGlyph& glyph) {
    return !draw(glyph.id, px).bitmap.empty();
  });
}

std::vector<ShapedGlyph> Face::shape(const TextSegment& segment, int px) {
  const std::lock_guard lock(mutex_);
  set_size(px);
  const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
  hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(segment.line.data()),
                      static_cast<int>(segment.line.size()), static_cast<unsigned>(segment.begin),
                      static_cast<int>(segment.end - segment.begin));
  hb_buffer_set_script(buffer.get(), segment.script);
  hb_buffer_set_direction(buffer.get(),
                          segment.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_shape(shaper_.get(), buffer.get(), nullptr, 0);

  unsigned count = 0;
  const hb_glyph_info_t* found = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  std::vector<ShapedGlyph> glyphs;
  for (unsigned i = 0; i < count; ++i) {
    const Point offset{places[i].x_offset, -places[i].y_offset};
    // The built-in font wrongly lists the middle dot as an accent, which HarfBuzz gives no width.
    const bool lacks_width = places[i].x_advance == 0 && segment.line[found[i].cluster] == U'·';
    const int advance = lacks_width ? hb_font_get_glyph_h_advance(shaper_.get(), found[i].codepoint)
                                    : places[i].x_advance;
    glyphs.push_back({found[i].codepoint, found[i].cluster, offset, advance});
  }
  return glyphs;
}

Glyph Face::draw(unsigned id, int px) {
  const std::lock_guard lock(mutex_);
  set_size(px);
  const int source = has_colors() ? FT_LOAD_COLOR : is_bitmap() ? 0 : FT_LOAD_NO_BITMAP;
  FT_GlyphSlot slot = face_->glyph;
  // A damaged or malicious font may have a glyph so large that drawing it would fill the memory.
  constexpr FT_Pos most_ems = 32;
  if (FT_Load_Glyph(face_.get(), id, hinting | source) != 0 ||
      (!is_bitmap() && std::max(slot->metrics.width, slot->metrics.height) > most_ems * px * 64) ||
      FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0)
    return {};
  Glyph glyph{pixels_of(slot->bitmap), {slot->bitmap_left, -slot->bitmap_top}};
  glyph.colored = slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
  if (is_bitmap() && !glyph.bitmap.empty()) {
    const double scale = 1.0 * px / std::max<int>(1, face_->size->metrics.y_ppem);
    glyph.bitmap = resized(glyph.bitmap, round_to_size(to_vec2(glyph.bitmap.size()) * scale));
    glyph.offset = round_to_point(to_vec2(glyph.offset) * scale);
  }
  return glyph;
}

bool Face::open_face(long index) {
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(file_.bytes.data()),
                         static_cast<FT_Long>(file_.bytes.size()), index, &face) != 0) {
    return false;
  }
  face_.reset(face);
  file_.index = index;
  return true;
}

void Face::set_size(int px) {
  if (px == px_) return;
  px_ = px;
  if (is_bitmap()) return hb_font_set_scale(shaper_.get(), px * 64, px * 64);
  FT_Set_Char_Size(face_.get(), 0, px * 64, 0, 0);
  hb_ft_font_changed(shaper_.get());
}

}  // namespace lull
