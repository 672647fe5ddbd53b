// The few calls that need Apple's own headers. They are apart so that all the rest can be compiled
// without a Mac.
#pragma once

namespace lull::desktop::mac {

bool display_is_asleep();
bool prefers_reduced_motion();

}  // namespace lull::desktop::mac
