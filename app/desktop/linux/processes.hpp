// Finds, inspects and starts other programs of this session.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "app/os/path.hpp"

namespace lull::desktop {

/// Finds a process of this user's with one of these names, unless it is on another Wayland display.
std::optional<pid_t> find_process(const std::vector<std::string_view>& names);
std::vector<std::string> command_of(pid_t process);
/// The value that an environment variable had when the process started.
std::optional<std::string> variable_of(pid_t process, std::string_view name);

/// Every executable of that name in the folders of PATH, in PATH's order.
std::vector<fs::path> programs_named(std::string_view name);
/// The path of Lull itself. It prefers a link to the program, which is likelier to outlast an
/// upgrade than a path in this version's folder.
fs::path own_program();
/// Closes every file but for the three standard streams. Call it before Lull opens any.
void close_inherited_files();
/// Starts a program that outlives Lull, and shares no terminal or file with it. The first word is
/// the program's path.
void start_detached(std::vector<std::string> command);

}  // namespace lull::desktop
