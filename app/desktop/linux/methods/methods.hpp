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

/// What turns the display off.
std::vector<Blanking> power_saving();
/// That, and whatever else blanks or locks the screen. A host would have taken the place of those.
std::vector<Blanking> all_blanking();

}  // namespace lull::desktop
