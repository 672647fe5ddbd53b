// What the user can do with photos in a window: step through them, hide them and bring them back.
#pragma once

#include "app/overlay/rows.hpp"

namespace lull {

bool shows_photos(const Workbench& bench);

/// Goes on to the next photo, or with -1 goes back. Does nothing in a scene without photos.
void step_photos(const Workbench& bench, int way);

/// Hides the photo on screen for good, as a step that can be undone. Of a pair, it asks which.
void hide_photo(const Workbench& bench);

/// Adds a button that brings back all hidden photos, if there are any.
void offer_hidden_photos(Form& form);

}  // namespace lull
