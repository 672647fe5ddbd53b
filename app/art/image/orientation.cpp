#include "app/art/image/orientation.hpp"

#include <libexif/exif-data.h>

#include <algorithm>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"

namespace lull {
namespace {

int orientation_in(std::string_view tiff) {
  const std::string block = std::string(exif_prefix).append(tiff);
  const Handle<ExifData, exif_data_unref> exif(
      exif_data_new_from_data(as_bytes(block), static_cast<unsigned>(block.size())));
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

}  // namespace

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

}  // namespace lull
