// Brings a picture's colours into sRGB, through Little CMS.
#pragma once

#include <lcms2.h>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"

namespace lull {

class ColorProfile {
 public:
  /// A profile that is damaged, or is for other channels, counts as none.
  explicit ColorProfile(const ImageHeader& header);

  void to_srgb(std::span<Color> row) const;

 private:
  bool inks_;
  Handle<void, cmsDeleteTransform> transform_;
};

}  // namespace lull
