// Reports the user's input to any window, on X11 and Wayland. Wayland shows a client only its own
// input, so there Lull infers input whenever the compositor says that the user is no longer idle.
#include "app/base/clock.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/idle_alarm.hpp"
#include "app/desktop/linux/listening_thread.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/window_system_parts.hpp"
#include "app/desktop/session.hpp"

namespace lull::desktop {
namespace {

using namespace std::chrono_literals;
using Listener = std::function<void()>;

/// Detects input with an idle alarm so short that it fires again after each input.
class AlarmActivity {
 public:
  AlarmActivity(std::unique_ptr<IdleAlarm> alarm, Listener listener)
      : alarm_(std::move(alarm)), listener_(std::move(listener)) {
    alarm_->set(1ms);
    thread_.emplace(alarm_->descriptor(), [this] { return read(); });
  }

 private:
  /// Only a break in idleness shorter than this is input. A longer one may be a video playing.
  static constexpr Nanos longest_input = 2s;

  bool read() try {
    const Absence before = alarm_->absence();
    alarm_->read();
    if (alarm_->absence() == before) return true;
    if (before) busy_since_ = steady_now();
    if (alarm_->absence() && busy_since_ && steady_now() - *busy_since_ < longest_input)
      listener_();
    return true;
  } catch (const std::runtime_error&) {
    return false;  // the compositor has gone
  }

  std::unique_ptr<IdleAlarm> alarm_;
  Listener listener_;
  std::optional<Nanos> busy_since_;
  std::optional<ListeningThread> thread_;
};

/// Detects input by a watch in Mutter, GNOME's compositor. The watch works even while a program
/// keeps the screen on, but fires only once, so it is added again each time.
class MutterActivity {
 public:
  explicit MutterActivity(Listener listener) : listener_(std::move(listener)) {
    bus_.subscribe(mutter_idle.interface, "WatchFired");
    if (add_watch()) thread_.emplace(bus_.descriptor(), [this] { return read(); });
  }

  bool is_listening() const { return thread_.has_value(); }

 private:
  bool add_watch() { return bus_.call(mutter_idle, "AddUserActiveWatch").has_value(); }

  bool read() {
    while (const std::optional<BusMessage> message = bus_.take()) {
      if (!message->is(mutter_idle.interface, "WatchFired")) continue;
      listener_();
      add_watch();
    }
    return bus_.is_connected();
  }

  Bus bus_;
  Listener listener_;
  std::optional<ListeningThread> thread_;
};

}  // namespace

std::shared_ptr<void> overhear_activity(Listener listener) try {
  if (!is_wayland_session())
    return overhear_x11_input([listener](Input::Type /*type*/) { listener(); });
  if (auto alarm = open_protocol_idle_alarm())
    return std::make_shared<AlarmActivity>(std::move(alarm), std::move(listener));
  auto mutter = std::make_shared<MutterActivity>(std::move(listener));
  return mutter->is_listening() ? mutter : nullptr;
} catch (const std::runtime_error&) {
  return nullptr;  // there is no display
}

}  // namespace lull::desktop
