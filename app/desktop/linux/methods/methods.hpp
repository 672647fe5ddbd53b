// The methods of Linux desktops, and what they share.
#pragma once

#include "app/desktop/methods.hpp"

namespace lull::desktop {

std::unique_ptr<Method> xscreensaver_method();
std::unique_ptr<Method> mate_method();
std::unique_ptr<Method> xfce_method();
std::unique_ptr<Method> watch_method();
std::unique_ptr<Method> autostart_wallpaper_method();

// The stores beside `file_store`. Their keys are those of gio.hpp and of xscreensaver_file.hpp.
inline constexpr const char* gsettings_store = "gsettings";
inline constexpr const char* xfconf_store = "xfconf";
inline constexpr const char* xscreensaver_store = "xscreensaver";

/// The file that holds XScreenSaver's store.
Entry xscreensaver_file();

/// The steps that turn the display off. A host takes the place of the desktop's other steps.
IdleSteps power_saving();
/// As `Method::settings_command`.
std::vector<std::string> desktop_settings_command();

/// A problem, if the Lull that a stored command starts is no longer there.
std::string missing_program(const std::string& program);

}  // namespace lull::desktop
