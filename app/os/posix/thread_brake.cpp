#include "app/os/thread_brake.hpp"

#include <pthread.h>
#include <unistd.h>

#include <csignal>

namespace lull::os {
namespace {

/// Only a timer that Lull never sets would send it.
constexpr int brake_signal = SIGVTALRM;
thread_local const std::atomic<bool>* holds_locks = nullptr;

void on_brake(int /*signal*/) {
  while (holds_locks != nullptr && !*holds_locks) pause();
}

}  // namespace

std::function<void()> brake_for_this_thread(const std::atomic<bool>& may_hold_locks) {
  holds_locks = &may_hold_locks;
  return [thread = pthread_self()] {
    struct sigaction action {};
    action.sa_handler = on_brake;
    action.sa_flags = SA_RESTART;
    sigfillset(&action.sa_mask);  // so that the process's signals go to threads that still run
    sigaction(brake_signal, &action, nullptr);
    pthread_kill(thread, brake_signal);
  };
}

}  // namespace lull::os
