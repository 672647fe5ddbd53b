// Interrupts a thread that is busy and checks no flag.
#pragma once

#include <functional>

namespace lull::os {

/// Another thread may call the result. That stops the calling thread wherever it is, and runs the
/// `handler`, which may do only what a signal handler may. One thread of a process may ask for
/// this.
std::function<void()> interrupter_of_this_thread(std::function<void()> handler);

}  // namespace lull::os
