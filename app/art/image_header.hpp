// Recognises an image by its content and checks it against the limits, without decoding a pixel.
// Decoders allocate whatever a header claims and accept files that were cut short, so this is
// first.
#pragma once

#include <string_view>

#include "engine/core/geometry.hpp"

namespace lull {

inline constexpr int largest_image_px = 4096;
inline constexpr int largest_image_mb = 5;

enum class ImageFormat { png, jpeg, webp };

struct ImageHeader {
  ImageFormat format = ImageFormat::png;
  Size size{};
  bool cmyk = false;
  std::string_view exif{};  ///< TIFF data within the file's bytes, if there is any
};

/// Throws BadInput with the reason for a refusal, worded to follow the file's name.
ImageHeader inspect_image(std::string_view bytes);

/// Throws BadInput in the same way.
void check_image_size(Size size);

}  // namespace lull
