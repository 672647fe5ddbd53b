// Lull's commands, and the one way into them.
#pragma once

#include <array>
#include <span>

#include "app/cli/startup.hpp"

namespace lull {

struct Command {
  std::string_view name{};  ///< empty for showing scenes
  std::string_view usage{};
  std::string_view summary;
  std::string_view flag_group{};  ///< the request flags that are its own
  void (*run)(const Invocation& invocation, Warnings& warnings);
  std::array<std::string_view, 3> more_flags{};  ///< the keys of those it takes from other groups
  bool uses_settings = true;                     ///< otherwise it passes over them
  bool takes_operand = false;
};

std::span<const Command> commands();

inline bool is_own(const Command& command, const Setting& flag) {
  return flag.group == command.flag_group || std::ranges::count(command.more_flags, flag.key) > 0;
}
inline bool takes(const Command& command, const Setting& flag) {
  return is_shared(flag) || is_own(command, flag);
}

void run_live(const Invocation& invocation, Warnings& warnings);
void run_forecast(const Invocation& invocation, Warnings& warnings);
void run_watch(const Invocation& invocation, Warnings& warnings);
void run_enable(const Invocation& invocation, Warnings& warnings);
void run_disable(const Invocation& invocation, Warnings& warnings);
void run_status(const Invocation& invocation, Warnings& warnings);

/// Returns the exit status: 0 done, 1 could not run, 2 bad input.
int run_command_line(std::span<const std::string> words);

/// One of `WarningLog::modes`. Strangers may see the screen in every mode but the window.
std::string_view live_mode_of(const Request& request);

/// Tells the user, and returns the exit status. The mode is empty for a command that shows nothing.
int report_failure(const std::exception& error, std::string_view live_mode);

/// Locks the session. If that fails, it adds a warning.
void lock_now(Warnings& warnings);

/// Ends a command whose error has been reported already.
struct ReportedFailure {
  int status;
};

inline constexpr std::string_view tagline = "Screensaver and ambient display";

inline constexpr std::string_view time_rule =
    "TIME is a number of seconds, or has the unit s, m, h or d.";

struct Example {
  std::string_view command;
  std::string_view effect;
};
std::span<const Example> examples();

struct FlagGroup {
  std::string title;
  std::vector<const Setting*> flags;
};
/// The request flags in their groups, then the general settings, then each scene's.
std::vector<FlagGroup> flag_groups(const Schema& schema);

/// "--bounce-speed N" or "--[no-]bounce-sound"
std::string flag_usage(const Setting& setting);
/// Its help, what is allowed, and the default.
std::string flag_description(const Setting& setting);
/// "lull render -o FILE"
std::string command_usage(const Command& command);

std::string help_text(const Schema& schema, const Command& command);

}  // namespace lull
