// Turns a photo the way that its camera was held.
#pragma once

#include <string_view>

#include "engine/draw/picture.hpp"

namespace lull {

/// `exif` is TIFF data, and may be empty or damaged.
void turn_upright(Picture& picture, std::string_view exif);

}  // namespace lull
