#include "app/art/image/image.hpp"

#include <algorithm>

#include "app/art/image/color_profile.hpp"
#include "app/art/image/decoder.hpp"
#include "app/art/image/orientation.hpp"
#include "app/base/files.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

constexpr int largest_image_mb = 64;

/// What a first reading finds, at the file's own size, so that the box is the same on any screen.
struct Survey {
  Rect box;
  int frames = 0;
  bool cut = false;  ///< more frames follow than we take
};

/// A small file can hold hours of work.
int most_frames(Size size) { return std::min(2000, 500'000'000 / (size.width * size.height)); }

Survey survey(Decoder& decoder, bool animated) {
  const auto shows = [](Color color) { return is_visible(color.a); };
  Survey found;
  while (animated || found.box.empty()) {
    Rect box = found.box;
    int y = 0;
    const auto widen_box = [&](std::span<const Color> row) {
      const auto left = static_cast<int>(std::ranges::find_if(row, shows) - row.begin());
      const auto right =
          static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), shows));
      box = enclosing(box, {left, y++, right - left, 1});
    };
    if (!decoder.read_frame(widen_box)) break;
    if (found.frames == most_frames(decoder.header().size)) return {found.box, found.frames, true};
    found = {box, found.frames + 1};
  }
  return found;
}

Size no_longer_than(Size size, int longest_px) {
  const double scale = std::min(1.0, 1.0 * longest_px / std::max(size.width, size.height));
  return round_to_size(to_vec2(size) * scale);
}

Picture::Frame read_frame(Decoder& decoder, const ColorProfile& profile, Rect box, Size kept) {
  RowResizer resizer(box.size(), kept);
  std::vector<Pixel> pixels(box.width);
  int y = -1;
  const std::optional<int> duration_ms = decoder.read_frame([&](std::span<Color> row) {
    if (++y < box.y || y >= box.bottom()) return;
    row = row.subspan(box.x, box.width);
    profile.to_srgb(row);
    std::ranges::transform(row, pixels.begin(), [](Color color) { return premultiplied(color); });
    resizer.add(pixels);
  });
  // Files count on browsers, which give a frame that asks for next to no time a tenth of a second.
  return {std::move(resizer.result()), duration_ms > 10 ? *duration_ms : 100};
}

}  // namespace

int kept_px(int longest_px) {
  int px = 2000;
  while (px < longest_px) px += px / 2;
  return px;
}

Picture load_image(const PictureRequest& request, Warnings& warnings) {
  const fs::path file = to_path(request.file);
  const std::string bytes = read_file(file, largest_image_mb);
  try {
    return decode_image(bytes, request, warnings);
  } catch (const BadInput& refusal) {
    throw BadInput("{} {}", shown(file), refusal.what());
  }
}

Picture decode_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings) {
  const std::unique_ptr<Decoder> decoder = open_image(bytes);
  const ImageHeader& header = decoder->header();
  const Survey found = header.solid ? Survey{rect_at({}, header.size), 1}
                                    : survey(*open_image(bytes), request.animated);
  if (found.box.empty()) throw BadInput("is wholly transparent, so there would be nothing to see");
  if (found.cut) {
    warnings.add(fmt::format("{} is too long to play whole; its first {} frames repeat",
                             shown(to_path(request.file)), found.frames));
  }

  const int frames = request.animated ? found.frames : 1;
  const Size kept =
      within_animation_limit(no_longer_than(found.box.size(), kept_px(request.longest_px)), frames);
  const Rect box = header.solid ? rect_at({}, decoder->reduce(kept)) : found.box;
  const ColorProfile profile(header);
  Picture picture{found.box.size(), {}};
  for (int blank = frames; blank < found.frames; ++blank)
    decoder->read_frame([](std::span<Color>) {});
  while (std::ssize(picture.frames) < frames)
    picture.frames.push_back(read_frame(*decoder, profile, box, kept));
  turn_upright(picture, decoder->exif());
  return picture;
}

}  // namespace lull
