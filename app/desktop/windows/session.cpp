// Locks the screen on Windows, detects when the user is away, and reads when the display turns off.
#include "app/desktop/session.hpp"

#include <future>
#include <stdexcept>
#include <thread>
#include <utility>

#include "app/base/clock.hpp"
#include "app/desktop/idle.hpp"
#include "app/desktop/idle_steps.hpp"
#include "app/os/windows/password_grace.hpp"
#include "app/os/windows/registry.hpp"

// This needs windows.h before it. MinGW's copy has no include guard, so only one file may use it.
#include <powrprof.h>

namespace lull::desktop {
namespace {

using namespace std::chrono_literals;

/// Whether the lock screen is showing, which is assumed if Lull may not open the input desktop.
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

/// The idle time after which the display turns off on mains power.
DWORD standby_time_s() {
  constexpr GUID video{
      0x7516b95f, 0xf776, 0x4464, {0x8c, 0x53, 0x06, 0x16, 0x7f, 0x40, 0xcc, 0x99}};
  constexpr GUID power_down{
      0x3c0bc021, 0xc8a8, 0x4e07, {0xa9, 0x73, 0x6b, 0x14, 0xcb, 0xcb, 0x2b, 0x7e}};
  GUID* scheme = nullptr;
  if (PowerGetActiveScheme(nullptr, &scheme) != ERROR_SUCCESS) return 0;
  DWORD time_s = 0;
  PowerReadACValueIndex(nullptr, scheme, &video, &power_down, &time_s);
  LocalFree(scheme);
  return time_s;
}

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

IdleSteps desktop_idle_steps() {
  return {{"Windows", IdleStep::Action::turns_off, 1.0 * standby_time_s()}};
}

std::unique_ptr<IdleMonitor> open_idle_monitor() { return std::make_unique<WindowsIdleMonitor>(); }
std::shared_ptr<Session> open_session() { return std::make_shared<WindowsSession>(); }

std::shared_ptr<void> overhear_activity(std::function<void()> listener) {
  return std::make_shared<LastInputWatch>(std::move(listener));
}

}  // namespace lull::desktop
