// Loads a user's picture as other programs show it: upright, and in the right colours.
#pragma once

#include "app/base/files.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

/// Cropped to what can be seen. Throws BadInput, which names the file and the reason.
Bitmap load_image(const fs::path& file);

}  // namespace lull
