#include "app/os/posix/signals.hpp"

#include <poll.h>
#include <pthread.h>

#include <atomic>
#include <vector>

#include "app/os/interruption.hpp"
#include "app/os/posix/descriptor.hpp"
#include "app/os/system.hpp"

namespace lull::os {
namespace {

std::atomic<bool> interrupt_flag = false;
std::atomic<bool> nudge_flag = false;
std::atomic<bool> reload_flag = false;
/// `on_signal` writes a byte to this pipe to wake `wait_to_read`. The pipe is never closed, because
/// a signal may still arrive while the process exits.
const Pipe* wake_pipe = nullptr;

void on_signal(int signal) {
  const int error = errno;
  if (signal != SIGCHLD) (signal == nudge_signal ? nudge_flag : interrupt_flag) = true;
  if (wake_pipe != nullptr) std::ignore = write(wake_pipe->writer.number(), "", 1);
  errno = error;
}

void catch_signal(int signal, int flags, void (*handler)(int) = on_signal) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

/// Whether the parent process has set the signal to be ignored, as nohup does.
bool is_ignored(int signal) {
  struct sigaction present {};
  sigaction(signal, nullptr, &present);
  return present.sa_handler == SIG_IGN;
}

}  // namespace

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU}) {
    if (!is_ignored(signal)) catch_signal(signal, 0);
  }
}

void treat_hangup_as_request_to_end() {
  if (!is_ignored(SIGHUP)) catch_signal(SIGHUP, 0, [](int /*signal*/) { raise(SIGTERM); });
}

bool interrupted() { return interrupt_flag; }

void catch_reload_requests() {
  catch_signal(SIGHUP, SA_RESTART, [](int /*signal*/) { reload_flag = true; });
}

bool take_reload_request() { return reload_flag.exchange(false); }

void catch_nudges() {
  if (wake_pipe == nullptr) wake_pipe = new Pipe(O_NONBLOCK);
  for (const int signal : {nudge_signal, SIGCHLD}) catch_signal(signal, SA_RESTART);
}

bool take_nudge() { return nudge_flag.exchange(false); }

void wait_to_read(std::span<const int> files, std::optional<std::chrono::milliseconds> timeout) {
  std::vector<pollfd> all{{wake_pipe == nullptr ? -1 : wake_pipe->reader.number(), POLLIN, 0}};
  for (const int file : files) all.push_back({file, POLLIN, 0});
  poll(all.data(), static_cast<nfds_t>(all.size()),
       timeout ? static_cast<int>(timeout->count()) : -1);
  for (char byte = 0; read(all[0].fd, &byte, 1) > 0;) {
  }
}

std::function<void()> interrupter_of_this_thread(std::function<void()> handler) {
  constexpr int unused_signal = SIGVTALRM;  // only a timer that Lull never sets would send it
  static const std::function<void()> kept = std::move(handler);
  catch_signal(unused_signal, SA_RESTART, [](int /*signal*/) { kept(); });
  sigset_t own{};
  sigemptyset(&own);
  sigaddset(&own, unused_signal);
  pthread_sigmask(SIG_UNBLOCK, &own, nullptr);  // the program that started us may have blocked it
  return [thread = pthread_self()] { pthread_kill(thread, unused_signal); };
}

}  // namespace lull::os
