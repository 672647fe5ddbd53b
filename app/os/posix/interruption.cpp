#include "app/os/interruption.hpp"

#include <pthread.h>
#include <unistd.h>

#include <csignal>

namespace lull::os {

std::function<void()> interrupter_of_this_thread(std::function<void()> handler) {
  constexpr int unused_signal = SIGVTALRM;  // only a timer that Lull never sets would send it
  static const std::function<void()> kept = std::move(handler);
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { kept(); };
  action.sa_flags = SA_RESTART;
  sigaction(unused_signal, &action, nullptr);
  sigset_t own{};
  sigemptyset(&own);
  sigaddset(&own, unused_signal);
  pthread_sigmask(SIG_UNBLOCK, &own, nullptr);  // the program that started us may have blocked it
  return [thread = pthread_self()] { pthread_kill(thread, unused_signal); };
}

}  // namespace lull::os
