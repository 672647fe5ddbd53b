// What the keys of a window do while it shows photos.
#pragma once

#include "app/overlay/editor.hpp"

namespace lull {

/// Goes on to the next photo, or with -1 goes back. Does nothing in a scene without photos.
void step_photos(const Workbench& bench, int way);

/// Hides the photo on screen for good, as a step that can be undone. Of a pair, it asks which.
void hide_photo(const Workbench& bench, library::Library& library);

}  // namespace lull
