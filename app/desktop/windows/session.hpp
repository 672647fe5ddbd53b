// What Windows' other files need to know of its lock.
#pragma once

namespace lull::desktop {

/// Whether the lock screen is in front.
bool asks_for_password();

}  // namespace lull::desktop
