// Stops a thread for good that can't be asked to stop. Its memory stays until the process ends.
#pragma once

#include <atomic>
#include <functional>

namespace lull::os {

/// For the calling thread. Another may apply the brake until this one has been joined. That does
/// nothing while `may_hold_locks` is set, which must outlive the thread.
std::function<void()> brake_for_this_thread(const std::atomic<bool>& may_hold_locks);

}  // namespace lull::os
