// Lull's commands, their help, and the function that picks one from the command line.
#pragma once

#include <array>
#include <span>

#include "app/cli/startup.hpp"
#include "app/desktop/monitor_info.hpp"

namespace lull {

struct Command {
  std::string_view name{};  ///< empty for the default command, which shows scenes
  std::string_view usage{};
  std::string_view summary;
  std::string_view flag_group{};  ///< the title of its own group in `request_flags()`
  void (*run)(const Invocation& invocation, Warnings& warnings);
  std::array<std::string_view, 5> more_flags{};  ///< keys of the flags it takes from other groups
  bool uses_settings = true;                     ///< if false, the command ignores settings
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
/// Runs `lull --kiosk` again whenever it crashes, for as long as its switch is on.
void keep_kiosk(const Invocation& invocation);
void run_forecast(const Invocation& invocation, Warnings& warnings);
void run_watch(const Invocation& invocation, Warnings& warnings);
void run_enable(const Invocation& invocation, Warnings& warnings);
void run_disable(const Invocation& invocation, Warnings& warnings);
void run_status(const Invocation& invocation, Warnings& warnings);
void run_install(const Invocation& invocation, Warnings& warnings);
void run_uninstall(const Invocation& invocation, Warnings& warnings);

/// Runs the command that `words` names. Returns the exit status: 0 done, 1 failed, 2 bad input.
int run_command_line(std::span<const std::string> words);

/// Returns the place in which the request shows scenes, or nothing for a window.
std::optional<Place> live_place_of(const Request& request);
/// Returns how the request shows scenes: one of `WarningLog::modes`. Strangers may
/// see the screen in every mode but "window".
std::string live_mode_of(const Request& request);

/// Returns the monitors, or none if there is no display.
std::vector<MonitorInfo> list_monitors(Warnings& warnings);

/// An error that has been printed and logged. Throw it to end the command.
struct Failure {
  int status;
  std::string box_text;  ///< empty if the user needs no box, as in a terminal
};

/// `live` is null for a command that shows no scenes.
Failure log_failure(const std::exception& error, const Request* live);
/// Shows the box, and returns the exit status. Release all locks first: the box may stay open.
int show_failure(const Failure& failure);

/// Locks the user's desktop session, or adds a warning if that fails.
void lock_now(Warnings& warnings);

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
/// Returns all flags in groups: those of `Request`, then the general settings, then each scene's.
std::vector<FlagGroup> flag_groups(const Schema& schema);

/// Returns text such as "--bounce-speed N" or "--[no-]bounce-sound".
std::string flag_usage(const Setting& setting);
/// Returns the setting's help, followed by its allowed values and its default.
std::string flag_description(const Setting& setting);
/// Returns text such as "lull render -o FILE".
std::string command_usage(const Command& command);

std::string help_text(const Schema& schema, const Command& command);

}  // namespace lull
