// Converts a picture's colours to sRGB, as its ICC profile or its colour codes ask.
#pragma once

#include <lcms2.h>

#include "app/art/image/decoder.hpp"
#include "app/art/image/tone_map.hpp"
#include "engine/core/handle.hpp"

namespace lull {

/// The codes must be those of an HDR picture.
ToneMap tone_map_for(ColorCodes codes);

class ColorProfile {
 public:
  /// Ignores a profile that is damaged or does not match the picture's channels.
  explicit ColorProfile(const ImageHeader& header);

  void to_srgb(std::span<Color> row) const;

 private:
  bool is_cmyk_;
  Handle<void, cmsDeleteTransform> transform_;
  std::optional<ToneMap> tone_map_;
};

}  // namespace lull
