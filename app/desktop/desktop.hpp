// What Lull needs of the desktop session, whatever draws its windows.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/os/system.hpp"

namespace lull::desktop {

/// Tells this session's display from the user's others.
std::string display_name();
/// For a job that one process does on each display.
std::string lock_name(std::string_view job);

/// Ends the wallpaper that Lull is running on this display, if any, and holds its place. Throws,
/// with the reason, on a system where Lull can't be a wallpaper.
std::unique_ptr<os::Lock> replace_wallpaper();

/// The window that a screensaver daemon named in the environment.
std::optional<std::string> host_from_environment();
/// Such a daemon passes on few of its variables. This takes those that lead to the user's settings.
void restore_hosts_environment();

enum class Media { pictures, videos };
/// As the desktop has it, in the user's language.
std::optional<std::filesystem::path> special_folder(Media media);
/// Where something that the user made goes: that folder, the one of that English name, or home.
std::filesystem::path folder_for(Media media);

/// A question that may take long to answer, so it is asked in the background, one call at a time.
using Question = std::function<bool()>;

/// Whether the user has asked the system for reduced motion.
Question reduced_motion_question();
bool is_on_battery();

/// Closes what would show a new cover as a thumbnail: GNOME's overview. It may wait a moment.
void make_way_for_cover();

/// Whether `start_program` would find it.
bool has_program(const std::string& name);
/// Starts one of the system's programs, which outlives Lull. No shell reads the words.
void start_program(std::vector<std::string> command);

}  // namespace lull::desktop
