#include "app/art/font.hpp"

#include <mutex>

#include "app/art/surface.hpp"
#include "app/base/embedded.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

constexpr SDL_Color ink{255, 255, 255, 255};

/// SDL_ttf returns nothing for text that has no width.
Bitmap take(SDL_Surface* rendered) {
  const sdl::Surface surface(rendered);
  return surface ? to_bitmap(*surface) : Bitmap();
}

std::string_view style_of(TTF_Font& font) {
  const char* name = TTF_FontFaceStyleName(&font);
  return name == nullptr ? "" : name;
}

/// All fonts share one FreeType library, which serves one thread at a time.
std::unique_lock<std::mutex> lock_fonts() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

}  // namespace

Font::Font(Weight built_in) {
  const bool bold = built_in == Weight::bold;
  open(embedded_file(bold ? "font/bold" : "font/regular"), bold ? "Bold" : "Medium");
  sdl::check(font_.get(), "open the built-in font");
}

Font::Font(const fs::path& file, std::string_view style)
    : bytes_(read_file(file, largest_file_mb)) {
  open(bytes_, style);
  if (!font_) throw BadInput("{} is not a font; use a TrueType or OpenType file", shown(file));
}

Font::~Font() {
  const auto lock = lock_fonts();
  font_.reset();
  TTF_Quit();
}

/// SDL_ttf counts its users, and each open font is one.
void Font::open(std::string_view bytes, std::string_view style) {
  const auto lock = lock_fonts();
  sdl::check(TTF_Init(), "start the font library");
  font_.reset(TTF_OpenFontRW(sdl::reader(bytes), 1, px_));
  if (!font_) return TTF_Quit();
  // A variable font opens at a weight of its own choosing, often the thinnest. FreeType counts its
  // named styles in the upper half of the index.
  constexpr long most_styles = 200;
  for (long number = 1; style_of(*font_) != style && number <= most_styles; ++number) {
    decltype(font_) named(TTF_OpenFontIndexRW(sdl::reader(bytes), 1, px_, number << 16));
    if (!named) break;
    if (style_of(*named) == style) font_ = std::move(named);
  }
  TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT);
}

bool Font::has(char32_t character) const {
  const auto lock = lock_fonts();
  return TTF_GlyphIsProvided32(font_.get(), character) != 0;
}

Glyph Font::glyph(char32_t character, int px) {
  const auto lock = lock_fonts();
  set_size(px);
  int left = 0;
  int top = 0;
  int advance = 0;
  TTF_GlyphMetrics32(font_.get(), character, &left, nullptr, nullptr, &top, &advance);
  // The surface is a line high, and grows to hold ink that lies left of the pen or above the line.
  const Bitmap line = take(TTF_RenderGlyph32_Blended(font_.get(), character, ink));
  const Point pen{std::max(0, -left), std::max(top, TTF_FontAscent(font_.get()))};
  const Rect box = visible_box(line);
  return {cropped(line, box), box.corner() - pen, advance};
}

Bitmap Font::text(std::string_view text, int px) {
  const auto lines = split(text, '\n');
  std::size_t columns = 1;
  for (const std::string_view line : lines) columns = std::max(columns, to_utf32(line).size());
  // Bounds the memory that blank space takes before it is cropped away.
  constexpr double most_square_px = 16e6;
  const auto cells = static_cast<double>(columns * lines.size());
  auto lock = lock_fonts();
  set_size(std::min(px, floor_to_int(std::sqrt(most_square_px / cells))));

  std::vector<Bitmap> rendered;
  Size size;
  for (const std::string_view line : lines) {
    rendered.push_back(
        take(TTF_RenderUTF8_Blended(font_.get(), std::string(trim(line)).c_str(), ink)));
    size = {std::max(size.width, rendered.back().width()),
            std::max(size.height, rendered.back().height())};
  }
  const int pitch = px_ * 6 / 5;
  lock.unlock();

  Bitmap block({size.width, size.height + pitch * static_cast<int>(lines.size() - 1)});
  int y = 0;
  for (const Bitmap& line : rendered) {
    const Rect box = visible_box(line);
    paste(block, cropped(line, box), {(size.width - box.width) / 2, y + box.y});
    y += pitch;
  }
  return trimmed(block);
}

void Font::set_size(int px) {
  if (px != px_ && TTF_SetFontSize(font_.get(), px) == 0) px_ = px;
}

}  // namespace lull
