// Encodes a bitmap as a PNG file.
#pragma once

#include <string>

#include "engine/draw/bitmap.hpp"

namespace lull {

std::string encode_png(const Bitmap& bitmap);

}  // namespace lull
