#include "app/run/kiosk_mode.hpp"

#include "app/base/clock.hpp"

namespace lull {

void KioskMode::handle(const Input& input, Nanos now) {
  const bool is_key = input.type == Input::Type::key_pressed;
  if (is_key && input.key == letter('q') && input.control && input.alt) return run().end();
  // A new window is told where the pointer is, so a move alone does not show that anyone is there.
  if (!is_key && input.type != Input::Type::pointer_pressed) return;
  last_press_ = now;
  if (!run().general().exit_hint) return;
  hint_.post(run().is_off() ? "Off at this hour, by the schedule. To leave, press Ctrl+Alt+Q."
                            : "To leave this kiosk, press Ctrl+Alt+Q.",
             now);
}

bool KioskMode::update(Nanos now) {
  using namespace std::chrono_literals;
  UnattendedMode::update(now);
  const auto was_pressed_within = [&](Nanos time) {
    return last_press_ && now - *last_press_ < time;
  };
  const WindowSet& windows = run().windows();
  // The desktop's saver is held off in off hours too, since Lull could not end its lock afterwards.
  // For the same reason the computer stays awake.
  const bool is_in_use = windows.size() > 0 || run().makes_way();
  if (!is_in_use) showing_.reset();
  if (is_in_use && !showing_) showing_ = run().services().claim(desktop::showing_kiosk_job);
  needs_ = {
      .cursor = false,
      .typing = false,
      .keyboard = windows.fills_every_monitor() || was_pressed_within(5s),
      .display_awake = may_wake_.answer(now, run().services().background) && is_in_use,
      .display_off = run().is_off() && windows.fills_every_monitor() && !was_pressed_within(30s),
      .computer_awake = true};
  return hint_.update(now);
}

void KioskMode::draw_over(DrawList& list, double scale, Nanos now) {
  constexpr double enlargement = 1.6;  // a kiosk is read from further away than a window
  hint_.draw(list, scale * enlargement, now, 0, "");
}

/// The query returns whether the display may be woken. That counts as user activity, which would
/// dismiss a lock screen that does not yet ask for a password. So the display is woken only if the
/// session is unlocked, or can't lock.
desktop::Query KioskMode::tend_session_query() const {
  using SessionPointer = std::shared_ptr<desktop::Session>;
  return [open = run().services().open_session, kept = std::make_shared<SessionPointer>(),
          start = steady_now()] {
    SessionPointer& session = *kept;
    if (!session) session = open();  // in the background, since it waits for D-Bus
    // GNOME opens its overview just after a login has started the kiosk. People leave it open too.
    session->close_overview(std::min<Nanos>(steady_now() - start, std::chrono::seconds(15)));
    return !session->is_locked() || !session->obstacle_to_locking().empty();
  };
}

}  // namespace lull
