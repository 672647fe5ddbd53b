// Lengths of time as people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lull {

/// Converts "90", "90s", "1.5m", "5 mins", "1h30m" or "1 hour and 30 minutes" to seconds. The text
/// must be in lower case.
std::optional<double> parse_duration(std::string_view text);
/// Writes the time in the largest unit that divides it, such as "90m".
std::string format_duration(double seconds);

}  // namespace lull
