// The desktops' D-Bus services that more than one part of Lull calls.
#pragma once

#include <array>

#include "app/desktop/linux/bus.hpp"

namespace lull::desktop {

/// Programs ask this service to keep the screen on. On KDE it also locks the screen.
inline constexpr BusObject screensaver_service{
    "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"};
inline constexpr BusObject gnome_saver{"org.gnome.ScreenSaver", "/org/gnome/ScreenSaver",
                                       "org.gnome.ScreenSaver"};
inline constexpr BusObject cinnamon_saver{"org.cinnamon.ScreenSaver", "/org/cinnamon/ScreenSaver",
                                          "org.cinnamon.ScreenSaver"};
inline constexpr BusObject mate_saver{"org.mate.ScreenSaver", "/org/mate/ScreenSaver",
                                      "org.mate.ScreenSaver"};
inline constexpr BusObject xfce_saver{"org.xfce.ScreenSaver", "/org/xfce/ScreenSaver",
                                      "org.xfce.ScreenSaver"};
/// Each of these is "active" while it hides the desktop, even if it would ask for no password.
inline constexpr std::array saver_services{screensaver_service, gnome_saver, cinnamon_saver,
                                           mate_saver, xfce_saver};

inline constexpr BusObject login_session{"org.freedesktop.login1",
                                         "/org/freedesktop/login1/session/auto",
                                         "org.freedesktop.login1.Session"};

inline constexpr BusObject mutter_idle{"org.gnome.Mutter.IdleMonitor",
                                       "/org/gnome/Mutter/IdleMonitor/Core",
                                       "org.gnome.Mutter.IdleMonitor"};

inline constexpr BusObject mutter_displays{"org.gnome.Mutter.DisplayConfig",
                                           "/org/gnome/Mutter/DisplayConfig",
                                           "org.freedesktop.DBus.Properties"};

inline constexpr BusObject gnome_shell{"org.gnome.Shell", "/org/gnome/Shell",
                                       "org.freedesktop.DBus.Properties"};

/// Lull's extension of GNOME Shell, which answers only while it runs.
inline constexpr BusObject gnome_extension{gnome_shell.service, "/org/lull/Extension",
                                           "org.lull.Extension"};

inline bool gnomes_overview_is_open(Bus& session) {
  return session.call_for_number(gnome_shell, "Get", {gnome_shell.service, "OverviewActive"}) == 1;
}

inline void close_gnomes_overview(Bus& session) {
  session.call(gnome_shell, "Set",
               {gnome_shell.service, "OverviewActive", BusValue::variant(false)});
}

/// The desktop portal, with one of its interfaces.
constexpr BusObject portal_with(const char* interface) {
  return {"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface};
}

/// The flag by which a program asks GNOME or the portal to keep the session from going idle.
inline constexpr std::uint32_t inhibit_idle_flag = 8;

/// Whether a program has asked GNOME's, MATE's or Cinnamon's session manager to keep the screen on.
inline bool gnome_is_inhibited(Bus& session) {
  constexpr BusObject manager{"org.gnome.SessionManager", "/org/gnome/SessionManager",
                              "org.gnome.SessionManager"};
  return session.call_for_number(manager, "IsInhibited", {inhibit_idle_flag}) == 1;
}

}  // namespace lull::desktop
