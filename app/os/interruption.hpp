// Interrupts a thread that can't be asked to stop, and perhaps stops it for good. Its memory then
// stays until the process ends.
#pragma once

#include <functional>

namespace lull::os {

class Interruptible {
 public:
  virtual ~Interruptible() = default;

  /// Runs while the thread stands still, wherever it was, so it may do only what a signal handler
  /// may. True leaves the thread stopped.
  virtual bool on_interruption() = 0;
};

/// For the calling thread, which `subject` must outlive. Another thread may call the result until
/// this one has ended.
std::function<void()> interrupter_of_this_thread(Interruptible& subject);

}  // namespace lull::os
