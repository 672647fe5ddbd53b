// Between SDL's surfaces and our bitmaps.
#pragma once

#include <string>

#include "app/base/sdl.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

/// From any pixel format, with opacity not multiplied in.
Bitmap to_bitmap(SDL_Surface& surface);

std::string encode_png(const Bitmap& bitmap);

}  // namespace lull
