#include "app/art/image/image.hpp"

#include <algorithm>
#include <fstream>
#include <string_view>
#include <utility>

#include "app/art/image/color_profile.hpp"
#include "app/art/image/decoder.hpp"
#include "app/base/files.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/draw/picture.hpp"
#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

constexpr int largest_image_mb = 2000;

/// How a picture is stored, as EXIF tells it. Orientations 1 to 4 mean unchanged, mirrored left to
/// right, rotated by 180 degrees, and mirrored top to bottom. Orientations 5 to 8 mean the same,
/// after swapping rows and columns. Any other means unchanged.
class Orientation {
 public:
  explicit Orientation(const ImageHeader& header)
      : steps_(header.orientation >= 1 && header.orientation <= 8 ? header.orientation - 1 : 0) {}

  /// Converts a stored size to an upright one, or back.
  Size turned(Size size) const { return swaps() ? Size{size.height, size.width} : size; }

  Motion turned(Motion motion) const { return swaps() ? Motion{motion.y, motion.x} : motion; }

  /// Where a part of the upright picture is stored. Both are in shares of the width and height.
  Area stored(Area part) const {
    if (mirrors_x()) part.corner.x = 1 - part.corner.x - part.size.x;
    if (mirrors_y()) part.corner.y = 1 - part.corner.y - part.size.y;
    return swaps() ? Area{{part.corner.y, part.corner.x}, {part.size.y, part.size.x}} : part;
  }

  /// Where a part of a stored picture of that size lies when that is upright.
  Point upright_corner(Rect part, Size whole) const {
    const Rect area = rect_at(swaps() ? Point{part.y, part.x} : part.corner(), turned(part.size()));
    return {mirrors_x() ? turned(whole).width - area.right() : area.x,
            mirrors_y() ? turned(whole).height - area.bottom() : area.y};
  }

  Bitmap upright(Bitmap bitmap) const {
    if (swaps()) bitmap = transposed(bitmap);
    if (mirrors_y()) std::ranges::reverse(bitmap.cells());
    for (int y = 0; mirrors_x() != mirrors_y() && y < bitmap.height(); ++y)
      std::ranges::reverse(bitmap.row(y));
    return bitmap;
  }

 private:
  bool swaps() const { return steps_ >= 4; }
  bool mirrors_x() const { return steps_ % 4 == 1 || steps_ % 4 == 2; }
  bool mirrors_y() const { return steps_ % 4 >= 2; }

  int steps_;
};

/// Limits the number of frames, because even a small file could take hours to decode.
int playable_frames(const ImageHeader& header) {
  return std::min({header.frames, 2000, 500'000'000 / (header.size.width * header.size.height)});
}

/// Reads the next frame, and returns the box around its visible pixels.
Rect read_visible_box(Decoder& decoder) {
  const auto shows = [](Color color) { return is_visible(color.a); };
  Rect box;
  int y = 0;
  decoder.read_frame([&](std::span<const Color> row) {
    const auto left = static_cast<int>(std::ranges::find_if(row, shows) - row.begin());
    const auto right = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), shows));
    box = enclosing(box, {left, y++, right - left, 1});
  });
  return box;
}

/// The visible part of a picture. It is measured at full size, so it is the same on any screen.
struct VisiblePart {
  Rect box;
  int blank_frames = 0;  ///< how many frames at the start are wholly transparent
};

VisiblePart find_visible_part(Decoder& decoder, bool animated) {
  const Rect whole = rect_at({}, decoder.header().size);
  VisiblePart found;
  for (int left = playable_frames(decoder.header()); left > 0 && found.box != whole; --left) {
    found.box = enclosing(found.box, read_visible_box(decoder));
    if (found.box.empty()) {
      ++found.blank_frames;
    } else if (!animated) {
      break;
    }
  }
  return found;
}

Size no_longer_than(Size size, int longest_px) {
  const double scale = std::min(1.0, 1.0 * longest_px / std::max(size.width, size.height));
  return round_to_size(to_vec2(size) * scale);
}

/// Reads the part of the next frame that lies in `box`, through the resizer. Returns its duration.
int read_frame(Decoder& decoder, const ColorProfile& profile, Rect box, RowResizer resizer) {
  std::vector<Pixel> pixels(box.width);
  int y = -1;
  const int duration_ms = decoder.read_frame([&](std::span<Color> row) {
    if (++y < box.y || y >= box.bottom()) return;
    if (!resizer.ignores_next_row()) {
      row = row.subspan(box.x, box.width);
      profile.to_srgb(row);
      std::ranges::transform(row, pixels.begin(), [](Color color) { return premultiplied(color); });
    }
    resizer.add(pixels);
  });
  // Browsers show a frame of 10 ms or less for 100 ms, and many animations rely on that.
  return duration_ms > 10 ? duration_ms : 100;
}

/// Throws if pixels are missing. The smallest size is enough to find that out.
void check_pixels(Decoder& decoder) {
  if (decoder.header().is_opaque_still) decoder.reduce({1, 1});
  decoder.read_frame([](std::span<Color> /*row*/) {});
}

}  // namespace

int kept_px(int longest_px) {
  int px = 2000;
  while (px < longest_px) px += px / 2;
  return px;
}

std::unique_ptr<const os::MappedFile> map_image(const std::string& file) {
  const fs::path path = to_path(file);
  check_readable(path, largest_image_mb);
  try {
    return std::make_unique<os::MappedFile>(path);
  } catch (const std::system_error& error) {
    throw BadInput("can't read {}: {}", shown(path), error.code().message());
  }
}

Picture load_image(const PictureRequest& request, Warnings& warnings) {
  const auto file = map_image(request.file);
  try {
    return decode_image(file->bytes(), request, warnings);
  } catch (const BadInput& error) {
    throw BadInput("{} {}", shown(to_path(request.file)), error.what());
  }
}

Size measure_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings) {
  const std::unique_ptr<Decoder> decoder = open_image(bytes);
  if (!decoder->header().is_opaque_still) return decode_image(bytes, request, warnings).size;
  check_pixels(*decoder);
  return Orientation(decoder->header()).turned(decoder->header().size);
}

ImageFacts facts_of_image(std::string_view bytes, bool checks_pixels) {
  const std::unique_ptr<Decoder> decoder = open_image(bytes);
  const ImageHeader& header = decoder->header();
  if (checks_pixels && (!header.has_its_end || bytes.size() < short_file)) check_pixels(*decoder);
  return {Orientation(header).turned(header.size), header.taken};
}

void cut_out_of_image(std::string_view bytes, const Cutout& cutout, const TakeStrip& take) {
  // A decoder shrinks coarsely, so the last of the way is left to the resizer.
  constexpr double least_excess = 1.4;
  const std::unique_ptr<Decoder> decoder = open_image(bytes);
  const ImageHeader& header = decoder->header();
  const Orientation orientation(header);
  const Area share = orientation.stored(cutout.part);
  const Size size = orientation.turned(cutout.size);
  const Size shown =
      orientation.turned(round_to_size(to_vec2(cutout.size) / cutout.motion.density()));
  const Vec2 least = to_vec2(shown) / share.size * least_excess;
  const Size decoded =
      header.is_opaque_still && least.x < header.size.width && least.y < header.size.height
          ? decoder->reduce(round_to_size(least))
          : header.size;

  // The filter reaches a few pixels beyond the part.
  const Area part{share.corner * to_vec2(decoded), share.size * to_vec2(decoded)};
  const int reach = ceil_to_int(5 * std::max(1.0, part.size.x / size.width));
  const Rect box = intersection({floor_to_int(part.corner.x) - reach, 0,
                                 ceil_to_int(part.size.x) + 2 * reach, decoded.height},
                                rect_at({}, decoded));

  constexpr int strip_height = 64;
  Bitmap strip;
  const auto take_row = [&](int y, std::span<const Pixel> row) {
    const int top = y - y % strip_height;
    if (y == top) strip = Bitmap({size.width, std::min(strip_height, size.height - top)});
    std::ranges::copy(row, strip.row(y - top).begin());
    if (y + 1 < top + strip.height()) return;
    const Point corner = orientation.upright_corner(rect_at({0, top}, strip.size()), size);
    take(orientation.upright(std::exchange(strip, {})), corner);
  };
  read_frame(*decoder, ColorProfile(header), box,
             {box.size(),
              {part.corner - to_vec2(box.corner()), part.size},
              size,
              orientation.turned(cutout.motion),
              take_row});
}

bool looks_like_an_image(const fs::path& file) {
  std::string start(64, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return has_known_signature(start);
}

Picture decode_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings) {
  const std::unique_ptr<Decoder> decoder = open_image(bytes);
  const ImageHeader& header = decoder->header();
  const VisiblePart found = header.is_opaque_still || !request.cropped
                                ? VisiblePart{rect_at({}, header.size)}
                                : find_visible_part(*open_image(bytes), request.animated);
  if (found.box.empty()) throw BadInput("is wholly transparent, so there would be nothing to see");
  const int frames = request.animated ? playable_frames(header) : 1;
  if (request.animated && frames < header.frames) {
    warnings.add(formatted("{} is too long to play whole; its first {} frames repeat",
                           shown(to_path(request.file)), frames));
  }

  const Size kept =
      within_animation_limit(no_longer_than(found.box.size(), kept_px(request.longest_px)), frames);
  const Rect box = header.is_opaque_still ? rect_at({}, decoder->reduce(kept)) : found.box;
  const ColorProfile profile(header);
  Picture picture{Orientation(header).turned(found.box.size()), {}, header.frames > 1};
  for (int i = 0; !request.animated && i < found.blank_frames; ++i) read_visible_box(*decoder);
  while (std::ssize(picture.frames) < frames) {
    Bitmap bitmap(kept);
    const int duration_ms =
        read_frame(*decoder, profile, box, {box.size(), {{}, to_vec2(box.size())}, bitmap});
    picture.frames.push_back({Orientation(header).upright(std::move(bitmap)), duration_ms});
  }
  return picture;
}

}  // namespace lull
