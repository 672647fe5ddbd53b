#include "app/art/image.hpp"

#include <SDL_image.h>
#include <libexif/exif-data.h>
#include <webp/demux.h>

#include <cstring>

#include "app/art/image_header.hpp"
#include "app/art/surface.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {
namespace {

const std::uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

/// SDL_image fails on animated WebP. libwebp's animation decoder reads those and stills alike.
Bitmap decode_webp(std::string_view bytes) {
  const WebPData data{as_bytes(bytes), bytes.size()};
  WebPAnimDecoderOptions options;
  WebPAnimDecoderOptionsInit(&options);
  options.color_mode = MODE_bgrA;
  const Handle<WebPAnimDecoder, WebPAnimDecoderDelete> decoder(WebPAnimDecoderNew(&data, &options));
  WebPAnimInfo info;
  std::uint8_t* pixels = nullptr;
  int time_ms = 0;
  if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
      WebPAnimDecoderGetNext(decoder.get(), &pixels, &time_ms) == 0) {
    throw BadInput("is damaged: its WebP data can't be decoded");
  }
  Bitmap bitmap({static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height)});
  std::memcpy(static_cast<void*>(bitmap.cells().data()), pixels, bitmap.cells().size_bytes());
  return bitmap;
}

/// With libjpeg, SDL_image hands over the four inks as they are stored, which is inverted.
Bitmap from_inks(const SDL_Surface& surface) {
  return generate({surface.w, surface.h}, [&](int x, int y) {
    const auto* cmyk = static_cast<const std::uint8_t*>(surface.pixels) +
                       static_cast<std::ptrdiff_t>(y * surface.pitch + x * 4);
    return Pixel{multiply(cmyk[2], cmyk[3]), multiply(cmyk[1], cmyk[3]), multiply(cmyk[0], cmyk[3]),
                 255};
  });
}

Bitmap decode(std::string_view bytes, const ImageHeader& header) {
  if (header.format == ImageFormat::webp) return decode_webp(bytes);
  const sdl::Surface surface(IMG_Load_RW(sdl::reader(bytes), 1));
  if (!surface) throw BadInput("is damaged: {}", SDL_GetError());
  return header.cmyk && surface->format->BytesPerPixel == 4 ? from_inks(*surface)
                                                            : to_bitmap(*surface);
}

int exif_orientation(std::string_view tiff) {
  const std::string block = std::string("Exif\0\0", 6).append(tiff);
  const Handle<ExifData, exif_data_unref> exif(
      exif_data_new_from_data(as_bytes(block), static_cast<unsigned>(block.size())));
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

/// EXIF's 1 to 4 are: as is, mirrored, turned over, flipped. 5 to 8 are the same after transposing.
Bitmap upright(Bitmap bitmap, int orientation) {
  if (orientation < 2 || orientation > 8) return bitmap;
  if (orientation > 4) bitmap = transposed(bitmap);
  const int step = (orientation - 1) % 4;
  if (step >= 2) std::ranges::reverse(bitmap.cells());
  return step % 2 == 1 ? mirrored(bitmap) : bitmap;
}

}  // namespace

Bitmap load_image(const fs::path& file) {
  const std::string bytes = read_file(file, largest_image_mb);
  try {
    const ImageHeader header = inspect_image(bytes);
    Bitmap bitmap = decode(bytes, header);
    check_image_size(bitmap.size());
    bitmap = trimmed(bitmap);
    if (bitmap.empty()) throw BadInput("is wholly transparent, so there would be nothing to see");
    return upright(std::move(bitmap), exif_orientation(header.exif));
  } catch (const BadInput& refusal) {
    throw BadInput("{} {}", shown(file), refusal.what());
  }
}

}  // namespace lull
