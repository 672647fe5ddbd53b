// Reads and edits the text of ~/.xscreensaver. Setting a value back gives the same bytes as before.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lull::desktop::xscreensaver {

/// A key of our own, for the command of Lull's line in the `programs` list. A new line goes first,
/// and `selected` moves with the programs after it.
inline constexpr const char* lull_program = "lull-program";

std::optional<std::string> value_in(std::string_view text, std::string_view key);
/// With no value, the key goes.
std::string with_value(std::string text, std::string_view key,
                       const std::optional<std::string>& value);

/// The value of `selected` that chooses Lull's line, once that is there.
int place_of_lull(std::string_view text);

/// Of "0:10:00", or of a number of minutes.
std::optional<double> parse_time(std::string_view value);
std::string format_time(double seconds);

}  // namespace lull::desktop::xscreensaver
