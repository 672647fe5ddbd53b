#include "app/os/interruption.hpp"

#include "app/os/windows/win32.hpp"

namespace lull::os {

std::function<void()> interrupter_of_this_thread(std::function<void()> handler) {
  const std::shared_ptr<void> thread(
      OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId()),
      close_handle);
  return [thread, handler = std::move(handler)] {
    if (SuspendThread(thread.get()) == static_cast<DWORD>(-1)) return;
    CONTEXT registers{};
    registers.ContextFlags = CONTEXT_CONTROL;
    GetThreadContext(thread.get(), &registers);  // returns only once it has really stopped
    handler();
    ResumeThread(thread.get());
  };
}

}  // namespace lull::os
