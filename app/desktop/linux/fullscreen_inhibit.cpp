#include "app/desktop/linux/fullscreen_inhibit.hpp"

#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {
namespace {

/// The cover goes once the desktop's saver shows. With this lead it has gone, and the inhibit with
/// it, by the time that the desktop starts to count towards its lock.
constexpr double lead_s = 3;

bool is_overdue(double idle_s, double saver_time_s) {
  return saver_time_s > 0 && idle_s >= saver_time_s - lead_s;
}

bool gnome_is_overdue(Bus& session) {
  return gnome_is_inhibited(session) &&
         is_overdue(static_cast<double>(session.ask(mutter_idle, "GetIdletime").value_or(0)) / 1000,
                    number_in(gsettings_value("org.gnome.desktop.session idle-delay")).value_or(0));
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
         is_overdue(x11->idle_s(), 60 * number_in(value("idle-activation/delay")).value_or(5));
} catch (const std::runtime_error&) {
  return false;  // without Xfconf, its saver has no such option either
}

}  // namespace

FullscreenInhibit::FullscreenInhibit() {
  if (!desktop_is_one_of({"gnome"})) return;
  Bus session;
  watches_gnome_ = !gnome_is_inhibited(session);
}

void FullscreenInhibit::start_overdue_saver(Bus& session) const {
  if (watches_gnome_ && gnome_is_overdue(session)) session.post(gnome_saver, "SetActive", {true});
  if (desktop_is_one_of({"xfce"}) && xfce_is_overdue(session))
    session.post(xfce_saver, "SetActive", {true});
}

}  // namespace lull::desktop
