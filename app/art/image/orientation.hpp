// Rotates or mirrors a photo as its EXIF metadata asks.
#pragma once

#include <string_view>

#include "engine/draw/picture.hpp"

namespace lull {

/// `exif` may be empty or damaged, and then the picture stays as it is.
void turn_upright(Picture& picture, std::string_view exif);

}  // namespace lull
