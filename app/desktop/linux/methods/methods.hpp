// The methods (ways to make a desktop start Lull) on Linux, and the helpers that they share.
#pragma once

#include "app/desktop/methods.hpp"

namespace lull::desktop {

std::unique_ptr<Method> xscreensaver_method();
std::unique_ptr<Method> mate_method();
std::unique_ptr<Method> xfce_method();
std::unique_ptr<Method> watch_method();
std::unique_ptr<Method> autostart_wallpaper_method();
std::unique_ptr<Method> plasma_wallpaper_method();
std::unique_ptr<Method> plasma_lock_screen_method();
std::unique_ptr<Method> gnome_wallpaper_method();
std::unique_ptr<Method> gnome_lock_screen_method();

// The stores other than files and links. gio.hpp, plasma_settings.hpp and xscreensaver_file.hpp
// describe their keys.
inline constexpr const char* gsettings_store = "gsettings";
/// A list in GSettings that the user adds to as well, so that only Lull's items are taken back.
inline constexpr const char* gsettings_list_store = "gsettings-list";
inline constexpr const char* kconfig_store = "kconfig";
inline constexpr const char* plasma_wallpaper_store = "plasma-wallpaper";
inline constexpr const char* xfconf_store = "xfconf";
inline constexpr const char* xscreensaver_store = "xscreensaver";

/// The file that holds XScreenSaver's store.
Entry xscreensaver_file();

/// When the display is turned off. This applies even while another screensaver program runs Lull.
IdleSteps power_saving();
/// Implements `Method::settings_command` for whichever desktop is running.
std::vector<std::string> desktop_settings_command();

}  // namespace lull::desktop
