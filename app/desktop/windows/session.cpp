// session.hpp and idle.hpp for Windows.
#include "app/desktop/session.hpp"

#include <future>
#include <stdexcept>
#include <utility>

#include "app/base/clock.hpp"
#include "app/desktop/idle.hpp"
#include "app/os/windows/password_grace.hpp"
#include "app/os/windows/registry.hpp"

// This needs windows.h before it.
#include <powrprof.h>

namespace lull::desktop {
namespace {

using namespace std::chrono_literals;

/// Whether the lock screen is in front. It is on a desktop that the user's programs may not open.
bool asks_for_password() {
  HDESK in_front = OpenInputDesktop(0, FALSE, DESKTOP_READOBJECTS);
  if (in_front != nullptr) CloseDesktop(in_front);
  return in_front == nullptr;
}

/// Windows has no event for idleness, so this polls twice a second.
class WindowsIdleMonitor final : public IdleMonitor {
 public:
  void set_idle_time(std::chrono::milliseconds time) override { idle_time_ = time; }
  Absence absence() override { return counter_.absence(); }
  void watch_for_pauses(std::chrono::milliseconds time) override { pause_time_ = time; }
  Absence pause() override { return pauses_.absence(); }

  bool is_inhibited() override {
    ULONG state = 0;
    CallNtPowerInformation(SystemExecutionState, nullptr, 0, &state, sizeof(state));
    return (state & ES_DISPLAY_REQUIRED) != 0 || asks_for_password();
  }

  void wait(std::optional<std::chrono::milliseconds> /*timeout*/) override {
    Sleep(500);
    const std::chrono::milliseconds idle(GetTickCount() - os::last_input_tick());
    counter_.set_away(idle >= idle_time_);
    pauses_.set_away(idle >= pause_time_);
  }

 private:
  std::chrono::milliseconds idle_time_{};
  std::chrono::milliseconds pause_time_{};
  AbsenceCounter counter_;
  AbsenceCounter pauses_;
};

class WindowsSession final : public Session {
 public:
  /// Windows locks the session as it starts a password-protected saver. Reporting that lock would
  /// make the saver end at once.
  bool is_locked() override { return false; }

  std::string obstacle_to_locking() override {
    const auto is_disabled = os::registry_value(
        HKEY_CURRENT_USER, L"Software\\Microsoft\\Windows\\CurrentVersion\\Policies\\System",
        "DisableLockWorkstation");
    return is_disabled == "1" ? "a group policy turns the lock screen off" : "";
  }

  void lock() override {
    if (LockWorkStation() == FALSE || !wait_until(asks_for_password, 10s, 100ms))
      throw std::runtime_error("Windows did not lock the screen");
  }
};

/// Windows reports other programs' input only to a hook, so this polls ten times a second.
class LastInputWatch {
 public:
  explicit LastInputWatch(std::function<void()> listener)
      : thread_([listener = std::move(listener), stopped = stop_.get_future()] {
          DWORD last = os::last_input_tick();
          while (stopped.wait_for(100ms) == std::future_status::timeout) {
            const DWORD now = os::last_input_tick();
            if (now != last) listener();
            last = now;
          }
        }) {}

  ~LastInputWatch() {
    stop_.set_value();
    thread_.join();
  }

 private:
  std::promise<void> stop_;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<IdleMonitor> open_idle_monitor() { return std::make_unique<WindowsIdleMonitor>(); }
std::shared_ptr<Session> open_session() { return std::make_shared<WindowsSession>(); }

std::shared_ptr<void> overhear_activity(std::function<void()> listener) {
  return std::make_shared<LastInputWatch>(std::move(listener));
}

}  // namespace lull::desktop
