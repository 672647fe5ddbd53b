#include "app/art/image/image.hpp"

#include <lcms2.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <fstream>
#include <string_view>

#include "app/art/image/decoder.hpp"
#include "app/base/files.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/picture.hpp"
#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

constexpr int largest_image_mb = 64;

int orientation_in(std::string_view tiff) {
  const std::string block = std::string(exif_prefix).append(tiff);
  const Handle<ExifData, exif_data_unref> exif(
      exif_data_new_from_data(as_bytes(block), static_cast<unsigned>(block.size())));
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

/// Rotates or mirrors a photo as its EXIF metadata asks. If the metadata is empty or damaged, the
/// picture stays as it is.
///
/// Orientations 1 to 4 mean unchanged, mirrored left to right, rotated by 180 degrees, and mirrored
/// top to bottom. Orientations 5 to 8 mean the same, after swapping rows and columns.
void turn_upright(Picture& picture, std::string_view exif) {
  const int orientation = orientation_in(exif);
  if (orientation < 2 || orientation > 8) return;
  if (orientation > 4) std::swap(picture.size.width, picture.size.height);
  const int step = (orientation - 1) % 4;
  for (Picture::Frame& frame : picture.frames) {
    Bitmap& bitmap = frame.bitmap;
    if (orientation > 4) bitmap = transposed(bitmap);
    if (step >= 2) std::ranges::reverse(bitmap.cells());
    for (int y = 0; step % 2 == 1 && y < bitmap.height(); ++y) std::ranges::reverse(bitmap.row(y));
  }
}

cmsUInt32Number format_of(Channels channels, cmsHPROFILE profile) {
  if (channels == Channels::cmyk) return TYPE_CMYK_8_REV;
  // Some programs leave an RGB profile in a picture that they have converted to grey.
  const bool grey = channels == Channels::grey && cmsGetColorSpace(profile) == cmsSigGrayData;
  return grey ? TYPE_GRAY_8 | EXTRA_SH(3) : TYPE_RGBA_8;
}

/// Converts a picture's colours to sRGB with Little CMS.
class ColorProfile {
 public:
  /// Ignores a profile that is damaged or does not match the picture's channels.
  explicit ColorProfile(const ImageHeader& header) : is_cmyk_(header.channels == Channels::cmyk) {
    if (header.profile.empty()) return;
    using Profile = Handle<void, cmsCloseProfile>;
    const Profile own(cmsOpenProfileFromMem(header.profile.data(),
                                            static_cast<cmsUInt32Number>(header.profile.size())));
    if (!own) return;
    const Profile srgb(cmsCreate_sRGBProfile());
    transform_.reset(cmsCreateTransform(own.get(), format_of(header.channels, own.get()),
                                        srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0));
  }

  void to_srgb(std::span<Color> row) const {
    // The transform does not change the fourth byte, which is alpha or black.
    if (transform_)
      cmsDoTransform(transform_.get(), row.data(), row.data(),
                     static_cast<cmsUInt32Number>(row.size()));
    if (!is_cmyk_) return;
    for (Color& c : row) {
      const std::uint8_t paper = transform_ ? 255 : c.a;
      c = {multiply(c.r, paper), multiply(c.g, paper), multiply(c.b, paper)};
    }
  }

 private:
  bool is_cmyk_;
  Handle<void, cmsDeleteTransform> transform_;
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

Picture::Frame read_frame(Decoder& decoder, const ColorProfile& profile, Rect box, Size kept) {
  RowResizer resizer(box.size(), kept);
  std::vector<Pixel> pixels(box.width);
  int y = -1;
  const int duration_ms = decoder.read_frame([&](std::span<Color> row) {
    if (++y < box.y || y >= box.bottom()) return;
    row = row.subspan(box.x, box.width);
    profile.to_srgb(row);
    std::ranges::transform(row, pixels.begin(), [](Color color) { return premultiplied(color); });
    resizer.add(pixels);
  });
  // Browsers show a frame of 10 ms or less for 100 ms, and many animations rely on that.
  return {std::move(resizer.result()), duration_ms > 10 ? duration_ms : 100};
}

/// Calls `decode` with the file's bytes, and adds the file's name to any error that it throws.
template <typename Decode>
auto with_bytes_of(const std::string& file, Decode decode) {
  const std::string bytes = read_file(to_path(file), largest_image_mb);
  try {
    return decode(bytes);
  } catch (const BadInput& error) {
    throw BadInput("{} {}", shown(to_path(file)), error.what());
  }
}

}  // namespace

int kept_px(int longest_px) {
  int px = 2000;
  while (px < longest_px) px += px / 2;
  return px;
}

Picture load_image(const PictureRequest& request, Warnings& warnings) {
  return with_bytes_of(
      request.file, [&](std::string_view bytes) { return decode_image(bytes, request, warnings); });
}

Size measure_image(const PictureRequest& request, Warnings& warnings) {
  return with_bytes_of(request.file, [&](std::string_view bytes) {
    const std::unique_ptr<Decoder> decoder = open_image(bytes);
    if (!decoder->header().is_opaque_still) return decode_image(bytes, request, warnings).size;
    // Decode the frame to check that the file is complete. The smallest size is enough for that.
    Picture picture{decoder->header().size, {}};
    decoder->reduce({1, 1});
    decoder->read_frame([](std::span<Color> /*row*/) {});
    turn_upright(picture, decoder->exif());
    return picture.size;
  });
}

bool looks_like_an_image(const fs::path& file) {
  std::string start(16, '\0');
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
  Picture picture{found.box.size(), {}, header.frames > 1};
  for (int i = 0; !request.animated && i < found.blank_frames; ++i) read_visible_box(*decoder);
  while (std::ssize(picture.frames) < frames)
    picture.frames.push_back(read_frame(*decoder, profile, box, kept));
  turn_upright(picture, decoder->exif());
  return picture;
}

}  // namespace lull
