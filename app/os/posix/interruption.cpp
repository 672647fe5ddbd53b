#include "app/os/interruption.hpp"

#include <pthread.h>
#include <unistd.h>

#include <csignal>

namespace lull::os {
namespace {

/// Only a timer that Lull never sets would send it.
constexpr int interruption_signal = SIGVTALRM;
thread_local Interruptible* own_subject = nullptr;

void on_interruption_signal(int /*signal*/) {
  if (own_subject == nullptr || !own_subject->on_interruption()) return;
  for (;;) pause();
}

}  // namespace

std::function<void()> interrupter_of_this_thread(Interruptible& subject) {
  own_subject = &subject;
  sigset_t own{};
  sigemptyset(&own);
  sigaddset(&own, interruption_signal);
  pthread_sigmask(SIG_UNBLOCK, &own, nullptr);  // the program that started us may have blocked it
  return [thread = pthread_self()] {
    struct sigaction action {};
    action.sa_handler = on_interruption_signal;
    action.sa_flags = SA_RESTART;
    sigfillset(&action.sa_mask);  // so that the process's signals go to threads that still run
    sigaction(interruption_signal, &action, nullptr);
    pthread_kill(thread, interruption_signal);
  };
}

}  // namespace lull::os
