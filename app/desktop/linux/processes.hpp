// Other programs of this session, as /proc shows them.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "app/os/path.hpp"

namespace lull::desktop {

/// One of this user's that has one of these names, and is not on another Wayland display.
std::optional<pid_t> find_process(const std::vector<std::string_view>& names);
std::vector<std::string> command_of(pid_t process);
/// As the process started with it.
std::optional<std::string> variable_of(pid_t process, std::string_view name);

/// Those in the folders of PATH, in its order.
std::vector<fs::path> programs_named(std::string_view name);
/// This very program, by a path that should outlast an upgrade: the link that leads to it, if there
/// is one, and not the folder of this version.
fs::path own_program();
/// Starts a program that outlives this one, and shares no terminal or file with it. The first word
/// is its path.
void start_detached(std::vector<std::string> command);

}  // namespace lull::desktop
