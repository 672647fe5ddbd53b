// Makes the dim, blurred copy that surrounds photos which don't fill the screen.
#pragma once

#include <span>

#include "engine/draw/sprite.hpp"

namespace lull::photos {

/// The result is small, and is to be stretched over the screen. Each of a pair colours its own
/// half.
Bitmap blurred_border(std::span<const Sprite> photos, Size screen);
/// The same for one frame of a clip. It is coarser, and takes a tenth of the time.
Bitmap quick_blurred_border(const Sprite& frame, Size screen);

}  // namespace lull::photos
