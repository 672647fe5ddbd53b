#include "app/desktop/linux/fullscreen_inhibit.hpp"

#include "app/base/clock.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {
namespace {

/// The desktop's saver is started this much early. The cover closes once that saver shows, so the
/// inhibit has ended by the time that the desktop starts to count towards its lock.
constexpr double lead_s = 3;

Nanos gnomes_last_input(Bus& session) {
  return steady_now() -
         std::chrono::milliseconds(session.ask(mutter_idle, "GetIdletime").value_or(0));
}

/// When to start GNOME's saver. Returns nothing if GNOME is set never to start it.
std::optional<Nanos> gnomes_saver_time(Nanos last_input) {
  const double delay_s =
      number_in(gsettings_value("org.gnome.desktop.session idle-delay")).value_or(0);
  return delay_s > 0 ? std::optional(last_input + to_nanos(delay_s - lead_s)) : std::nullopt;
}

bool xfce_is_overdue(Bus& session) try {
  const auto value = [](const std::string& key) {
    return xfconf_value("xfce4-screensaver /saver/" + key);
  };
  if (!session.owner_of(xfce_saver.service) || value("fullscreen-inhibit") != "true" ||
      value("enabled") == "false" || value("idle-activation/enabled") == "false")
    return false;
  const auto x11 = X11::connect();
  return x11 &&
         x11->idle_s() >= 60 * number_in(value("idle-activation/delay")).value_or(5) - lead_s;
} catch (const std::runtime_error&) {
  return false;  // without Xfconf, the fullscreen option can't be set
}

}  // namespace

FullscreenInhibit::FullscreenInhibit() {
  if (!desktop_is_one_of({"gnome"})) return;
  Bus session;
  watches_gnome_ = !gnome_is_inhibited(session);
  last_input_ = gnomes_last_input(session);
}

void FullscreenInhibit::start_overdue_saver(Bus& session) {
  if (watches_gnome_) {
    last_input_ = gnomes_last_input(session);
    if (gnome_is_inhibited(session) &&
        steady_now() >= gnomes_saver_time(last_input_).value_or(Nanos::max()))
      session.post(gnome_saver, "SetActive", {true});
  }
  if (desktop_is_one_of({"xfce"}) && xfce_is_overdue(session))
    session.post(xfce_saver, "SetActive", {true});
}

/// Mutter resets its idle time when an inhibit ends, which has just happened or is about to.
std::optional<Nanos> FullscreenInhibit::delayed_saver_time() const {
  if (!watches_gnome_) return std::nullopt;
  constexpr std::chrono::milliseconds tolerance(300);
  Bus session;
  const bool is_delayed =
      gnome_is_inhibited(session) || gnomes_last_input(session) > last_input_.load() + tolerance;
  return is_delayed && session.ask(gnome_saver, "GetActive") == 0 ? gnomes_saver_time(last_input_)
                                                                  : std::nullopt;
}

}  // namespace lull::desktop
