// Reads and writes KDE Plasma's settings. The functions that write throw if that fails.
#pragma once

#include "app/desktop/methods.hpp"

namespace lull::desktop::plasma {

/// The id of Lull's wallpaper plug-in.
inline constexpr const char* plug_in_id = "org.lull.wallpaper";

bool shell_is_running();
/// False if an administrator has locked Plasma's desktops, or Plasma does not answer.
bool shell_takes_changes();

// A key names a file, its groups and an entry, with spaces between them:
// "kscreenlockerrc Greeter WallpaperPlugin".

EntryValue config_value(const std::string& key);
void set_config_value(const std::string& key, const EntryValue& value);

// Plasma has a desktop for each monitor and activity, which is known by a number.

/// Unless Plasma takes changes, only those that have Lull's wallpaper are listed.
std::vector<std::string> desktops();
/// The id of that desktop's wallpaper plug-in. Plasma keeps each plug-in's own settings, such as
/// its picture, while another is chosen.
EntryValue wallpaper_of(const std::string& desktop);
/// Without a value, it chooses Plasma's usual plug-in.
void set_wallpaper(const std::string& desktop, const EntryValue& plug_in);

}  // namespace lull::desktop::plasma
