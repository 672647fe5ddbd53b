// Interrupts a thread that is busy and checks no flag.
#pragma once

#include <functional>

namespace lull::os {

/// Returns a function for another thread to call, which pauses this thread wherever it is and calls
/// `handler`. The handler may do only what a signal handler may. Only one thread in the process may
/// call `interrupter_of_this_thread`.
std::function<void()> interrupter_of_this_thread(std::function<void()> handler);

}  // namespace lull::os
