// Converts a picture's colours to sRGB with Little CMS.
#pragma once

#include <lcms2.h>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"

namespace lull {

class ColorProfile {
 public:
  /// Ignores a profile that is damaged or does not match the picture's channels.
  explicit ColorProfile(const ImageHeader& header);

  void to_srgb(std::span<Color> row) const;

 private:
  bool is_cmyk_;
  Handle<void, cmsDeleteTransform> transform_;
};

}  // namespace lull
