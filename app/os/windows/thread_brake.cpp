#include "app/os/thread_brake.hpp"

#include "app/os/windows/win32.hpp"

namespace lull::os {

std::function<void()> brake_for_this_thread(const std::atomic<bool>& may_hold_locks) {
  const std::shared_ptr<void> thread(
      OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId()),
      close_handle);
  return [thread, &may_hold_locks] {
    SuspendThread(thread.get());
    CONTEXT registers{};
    registers.ContextFlags = CONTEXT_CONTROL;
    GetThreadContext(thread.get(), &registers);  // returns only once it has really stopped
    if (may_hold_locks) ResumeThread(thread.get());
  };
}

}  // namespace lull::os
