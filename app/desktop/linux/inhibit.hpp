// Keeps the display awake by way of D-Bus.
#pragma once

#include <memory>

namespace lull::desktop {

/// Returns at once. The request holds until the result is dropped.
std::shared_ptr<void> inhibit_screensaver();

}  // namespace lull::desktop
