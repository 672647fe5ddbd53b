// Makes the dim, blurred copy that surrounds photos which don't fill the screen.
#pragma once

#include <span>

#include "engine/draw/sprite.hpp"

namespace lull::photos {

/// The result is small, and is to be stretched over the screen. Each of a pair colours its own
/// half.
Bitmap blurred_border(std::span<const Sprite> photos, Size screen);

}  // namespace lull::photos
