// Encodes a bitmap as a PNG file.
#pragma once

#include <string>

#include "engine/draw/bitmap.hpp"

namespace lull {

/// An opaque picture gets no alpha channel, unless `keeps_alpha`.
std::string encode_png(const Bitmap& bitmap, bool keeps_alpha = false);

}  // namespace lull
