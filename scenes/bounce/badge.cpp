#include "scenes/bounce/badge.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace lull::bounce {
namespace {

constexpr std::string_view mark = "art/mark.svg";
// The shape is measured at one size whatever the screen, so that the run is the same at any scale.
constexpr int measured_mark_px = 480;
constexpr int measured_text_px = 200;

/// Makes an image ready for tinting: its brightest parts take the full colour, and its darkest
/// enough of it that a black logo still shows.
Bitmap whitened(Bitmap bitmap) {
  const auto brightness = [](Pixel p) { return (2 * p.r + 5 * p.g + p.b) / (8.0 * p.a); };
  double brightest = 0;
  for (const Pixel pixel : bitmap.cells()) {
    if (pixel.a > 127) brightest = std::max(brightest, brightness(pixel));
  }
  for (Pixel& pixel : bitmap.cells()) {
    if (pixel.a == 0) continue;
    const double level = std::min(1.0, 1 - 0.8 * (brightest - brightness(pixel)));
    const std::uint8_t grey = to_byte(pixel.a * level);
    pixel = {grey, grey, grey, pixel.a};
  }
  return bitmap;
}

}  // namespace

Badge::Badge(const Options& options, Art& art) : source_(options) {
  if (!options.image.empty()) image_ = art.image(options.image);
  if (image_) {
    measured_ = image_->size();
    return;
  }
  text_ = trim(art.drawable(options.text, options.font,
                            "name a font that has it with the setting font (--bounce-font)"));
  measured_ = art.text(text_, measured_text_px, options.font).size();
  if (measured_.width == 0) {
    text_.clear();
    measured_ = visible_box(art.drawing(mark, measured_mark_px)).size();
  }
}

bool Badge::matches(const Options& options) const {
  return options.image == source_.image && options.tint == source_.tint &&
         options.text == source_.text && options.font == source_.font;
}

Vec2 Badge::size_in(Vec2 view, double percent) const {
  const double width = view.x * percent / 100;
  const double height = width * measured_.height / measured_.width;
  if (height <= view.y) return {width, height};
  return {view.y * measured_.width / measured_.height, view.y};
}

Sprite Badge::bake(Size pixels, Art& art) const {
  if (!image_) return Sprite(resized(ink(pixels.width, art), pixels));
  const Bitmap fitted = resized(*image_, pixels);
  return Sprite(source_.tint ? whitened(fitted) : fitted);
}

Bitmap Badge::ink(int width_px, Art& art) const {
  // Small badges are drawn large and shrunk, since a pixel lost to rounding would distort them.
  const int width = width_px < 800 ? 2 * std::max(width_px, 32) : width_px;
  if (text_.empty()) return trimmed(art.drawing(mark, width));
  const double px = static_cast<double>(measured_text_px) * width / measured_.width;
  return art.text(text_, std::max(8, ceil_to_int(px)), source_.font);
}

}  // namespace lull::bounce
