// The desktop's features that don't depend on the window system: folders, programs, preferences.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/os/system.hpp"

namespace lull::desktop {

/// A name that distinguishes this session's display from the user's other displays.
std::string display_name();
/// The name of the inter-process lock that lets a mode, such as "watch", run once per display.
std::string lock_name(std::string_view job);

/// Ends the wallpaper that Lull is running on this display, if any, and takes over its lock. Throws
/// on a system where Lull can't be a wallpaper.
std::unique_ptr<os::Lock> replace_wallpaper();

/// A wallpaper that a plug-in has started holds this, apart from one that the user has started.
inline constexpr const char* plug_in_wallpaper_job = "plug-in-wallpaper";
/// Makes this process the wallpaper that the plug-in shows, and ends any other.
std::unique_ptr<os::Lock> replace_plug_in_wallpaper();

/// Whether the program that started Lull has handed it a Wayland connection to draw on, as a screen
/// locker or GNOME's extension does. It is false again once the backend has taken the connection.
bool has_handed_socket();
/// Connects to the Wayland socket of that name, which then counts as handed to Lull. Every other
/// file that Lull has inherited is closed, since a lock screen's own connections may be among them.
void connect_to_plug_in(const std::string& socket);

/// Makes this process the one that restarts the kiosk on this display. Null if another stays so.
std::unique_ptr<os::Lock> become_kiosk_keeper();
inline constexpr const char* kiosk_keeper_job = "kiosk-keeper";

/// Takes the lock of that job on this display. Returns null if it is held already.
std::unique_ptr<os::Lock> claim(std::string_view job);
/// A kiosk holds the first of these while it runs, and the second while it has a monitor to show
/// on.
inline constexpr const char* kiosk_job = "kiosk";
inline constexpr const char* showing_kiosk_job = "kiosk-shows";
inline bool kiosk_is_running() { return !claim(kiosk_job); }
/// A kiosk keeps off a monitor while Lull's window holds this.
std::string job_of_window_on(const std::string& monitor);
/// A saver or kiosk holds this while it covers the monitor, so that a wallpaper there can rest.
std::string job_of_cover_on(const std::string& monitor);

/// The id of the window to draw in, if a screensaver daemon passed one in the environment.
std::optional<std::string> host_from_environment();
/// A screensaver daemon, such as XScreenSaver, starts Lull with few environment variables. This
/// copies the variables that locate the user's settings from that daemon's process.
void restore_hosts_environment();

enum class Media { pictures, videos };
/// The desktop's folder for such files, if known. The folder's name may be in the user's language.
std::optional<std::filesystem::path> special_folder(Media media);
/// Where to save a file: the special folder, else "Pictures" or "Videos", else the home folder.
std::filesystem::path folder_for(Media media);

/// A query that may be slow, so it runs in the background, one call at a time.
using Query = std::function<bool()>;

/// Whether the desktop that is there now still runs. If it was an X server that has gone, the
/// query ends the process with status 0, since Xlib allows no return from that.
Query desktop_runs_query();
/// Whether the user has asked the system for reduced motion.
Query reduced_motion_query();
bool is_on_battery();

/// Closes GNOME's overview, where Lull's fullscreen window would be a thumbnail. May block briefly.
void make_way_for_cover();

/// Whether `start_program` would find a program of that name.
bool has_program(const std::string& name);
/// Starts one of the system's programs, which outlives Lull. The command bypasses the shell.
void start_program(std::vector<std::string> command);

}  // namespace lull::desktop
