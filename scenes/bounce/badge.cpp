#include "scenes/bounce/badge.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/draw/resizing.hpp"

namespace lull::bounce {
namespace {

constexpr std::string_view mark = "art/mark.svg";
// The badge is measured at these sizes on every screen, so that its path is the same at any scale.
constexpr int measured_mark_px = 480;
constexpr int measured_text_px = 200;

/// Turns an image grey, ready for tinting. Its brightest parts become white and take the full tint,
/// and its darkest stay light enough that a black logo still shows.
void whiten(std::span<Bitmap> frames) {
  const auto brightness = [](Pixel p) { return (2 * p.r + 5 * p.g + p.b) / (8.0 * p.a); };
  double brightest = 0;
  for (const Bitmap& frame : frames) {
    for (const Pixel pixel : frame.cells()) {
      if (pixel.a > 127) brightest = std::max(brightest, brightness(pixel));
    }
  }
  for (Bitmap& frame : frames) {
    for (Pixel& pixel : frame.cells()) {
      if (pixel.a == 0) continue;
      const double level = std::min(1.0, 1 - 0.8 * (brightest - brightness(pixel)));
      const std::uint8_t grey = to_byte(pixel.a * level);
      pixel = {grey, grey, grey, pixel.a};
    }
  }
}

}  // namespace

Vec2 badge_size_in(Vec2 view, double percent, Size shape) {
  const double width = view.x * percent / 100;
  const double height = width * shape.height / shape.width;
  if (height <= view.y) return {width, height};
  return {view.y * shape.width / shape.height, view.y};
}

Badge::Badge(const Options& options, const std::string& picture, const Toolbox& tools)
    : source_(options), picture_(picture) {
  if (!picture.empty()) image_ = tools.pictures->image({picture, options.animate});
  if (image_) {
    measured_ = image_->size;
    return;
  }
  text_ = trim(tools.fonts->drawable(
      options.text, options.font,
      "install one that does, or name it with the setting font (--bounce-font)"));
  measured_ = tools.fonts->text(text_, measured_text_px, Weight::bold, options.font).letters.size();
  if (measured_.width == 0) {
    text_.clear();
    measured_ = visible_box(tools.pictures->drawing(mark, measured_mark_px)).size();
  }
}

bool Badge::matches(const Options& options, const std::string& picture) const {
  return picture == picture_ && options.tint == source_.tint &&
         options.animate == source_.animate && options.text == source_.text &&
         options.font == source_.font;
}

BadgeSprites Badge::bake(Size pixels, const Toolbox& tools) {
  if (image_) return bake_image(pixels, tools);
  // Small badges are drawn large and shrunk, since a pixel lost to rounding would distort them.
  const int width = pixels.width < 800 ? 2 * std::max(pixels.width, 32) : pixels.width;
  const double px = static_cast<double>(measured_text_px) * width / measured_.width;
  const TextLayers ink =
      text_.empty()
          ? TextLayers{trimmed(tools.pictures->drawing(mark, width)), {}}
          : tools.fonts->text(text_, std::max(8, ceil_to_int(px)), Weight::bold, source_.font);
  return {pixels,
          {{Sprite(resized(ink.letters, pixels)),
            ink.emoji.empty() ? Sprite() : Sprite(resized(ink.emoji, pixels))}}};
}

BadgeSprites Badge::bake_image(Size pixels, const Toolbox& tools) {
  const Size kept = image_->frames.front().bitmap.size();
  if (pixels.width > kept.width && kept != measured_) {
    // The file may have changed since it was measured, so keep the new image only if sizes match.
    const auto sharper =
        tools.pictures->image({picture_, source_.animate, std::max(pixels.width, pixels.height)});
    if (sharper && sharper->size == measured_) image_ = sharper;
  }
  const std::span frames(image_->frames);
  const Size size = within_animation_limit(pixels, frames.size());
  std::vector<Bitmap> fitted;
  for (const Picture::Frame& frame : frames) fitted.push_back(resized(frame.bitmap, size));
  const auto first_seen = std::ranges::find_if(
      fitted, [](const Bitmap& bitmap) { return !visible_box(bitmap).empty(); });
  const std::size_t still = (first_seen - fitted.begin()) % fitted.size();
  if (source_.tint) whiten(fitted);

  std::vector<BadgeSprites::Frame> sprites(frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Bitmap bitmap = std::exchange(fitted[i], {});
    (source_.tint ? sprites[i].tinted : sprites[i].plain) =
        frames.size() > 1 ? Sprite::alone(bitmap) : Sprite(bitmap);
    sprites[i].duration_ms = frames[i].duration_ms;
  }
  return {pixels, std::move(sprites), still};
}

}  // namespace lull::bounce
