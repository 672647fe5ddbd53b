// session.hpp for Windows.
#include "app/desktop/session.hpp"

#include <future>
#include <stdexcept>
#include <utility>

#include "app/base/clock.hpp"
#include "app/desktop/windows/session.hpp"
#include "app/os/windows/password_grace.hpp"
#include "app/os/windows/registry.hpp"

namespace lull::desktop {
namespace {

using namespace std::chrono_literals;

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

  LastInputWatch(const LastInputWatch&) = delete;
  LastInputWatch& operator=(const LastInputWatch&) = delete;

 private:
  std::promise<void> stop_;
  std::thread thread_;
};

}  // namespace

/// Whether the lock screen is in front. It is on a desktop that the user's programs may not open.
bool asks_for_password() {
  HDESK in_front = OpenInputDesktop(0, FALSE, DESKTOP_READOBJECTS);
  if (in_front != nullptr) CloseDesktop(in_front);
  return in_front == nullptr;
}

std::shared_ptr<Session> open_session() { return std::make_shared<WindowsSession>(); }

std::shared_ptr<void> overhear_activity(std::function<void()> listener) {
  return std::make_shared<LastInputWatch>(std::move(listener));
}

}  // namespace lull::desktop
