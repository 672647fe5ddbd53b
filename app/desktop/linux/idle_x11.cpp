// Detects that the user has left or returned, by an alarm on the X server's idle-time counter.
#include <X11/Xlib.h>
#include <X11/extensions/sync.h>

#include <span>

#include "app/desktop/linux/idle_alarm.hpp"
#include "app/desktop/linux/xlib.hpp"

namespace lull::desktop {
namespace {

XSyncCounter find_idle_counter(Display* display) {
  int major = 0;
  int minor = 0;
  int count = 0;
  const Handle<XSyncSystemCounter, XSyncFreeSystemCounterList> counters(
      XSyncInitialize(display, &major, &minor) != 0 ? XSyncListSystemCounters(display, &count)
                                                    : nullptr);
  for (const XSyncSystemCounter& counter : std::span(counters.get(), count)) {
    if (std::string_view(counter.name) == "IDLETIME") return counter.counter;
  }
  throw std::runtime_error("this X server does not say when you are idle");
}

class X11IdleAlarm final : public IdleAlarm {
 public:
  void set(std::chrono::milliseconds idle_time) override {
    idle_ms_ = static_cast<int>(idle_time.count());
    await_change_from(false);
  }

  void read() override {
    int first_event = 0;
    int first_error = 0;
    XSyncQueryExtension(display_.get(), &first_event, &first_error);
    while (XPending(display_.get()) > 0) {
      XEvent event;
      XNextEvent(display_.get(), &event);
      if (event.type == first_event + XSyncAlarmNotify &&
          reinterpret_cast<XSyncAlarmNotifyEvent&>(event).alarm == alarm_)
        await_change_from(!absence());
    }
  }

  int descriptor() const override { return XConnectionNumber(display_.get()); }

 private:
  /// Records whether the user is away, and sets an alarm that fires once when that is no longer so.
  void await_change_from(bool away) {
    counter_.set_away(away);
    if (alarm_ != 0) XSyncDestroyAlarm(display_.get(), alarm_);
    XSyncAlarmAttributes alarm{};
    alarm.trigger.counter = idle_counter_;
    alarm.trigger.test_type = away ? XSyncNegativeComparison : XSyncPositiveComparison;
    XSyncIntToValue(&alarm.trigger.wait_value, away ? idle_ms_ - 1 : idle_ms_);
    alarm_ = XSyncCreateAlarm(
        display_.get(), XSyncCACounter | XSyncCATestType | XSyncCAValue | XSyncCADelta, &alarm);
  }

  OwnedDisplay display_ = connect_to_x11();
  XSyncCounter idle_counter_ = find_idle_counter(display_.get());
  XSyncAlarm alarm_ = 0;
  int idle_ms_ = 0;
};

}  // namespace

std::unique_ptr<IdleAlarm> open_x11_idle_alarm() { return std::make_unique<X11IdleAlarm>(); }

}  // namespace lull::desktop
