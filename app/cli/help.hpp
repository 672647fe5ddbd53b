// `lull --help`, and the wording that it shares with the generated documents.
#pragma once

#include <array>

#include "app/cli/commands.hpp"

namespace lull {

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
