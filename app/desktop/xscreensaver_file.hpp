// Reads and edits the text of ~/.xscreensaver, such that undoing an edit restores the exact bytes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lull::desktop::xscreensaver {

/// A made-up key whose value is the command of Lull's item in the `programs` list. Setting it puts
/// a new item at the list's top, and adjusts `selected` so that the same program stays selected.
inline constexpr const char* lull_program = "lull-program";

std::optional<std::string> value_in(std::string_view text, std::string_view key);
/// Returns the text with the key set to the value, or with the key removed if there is no value.
std::string with_value(std::string text, std::string_view key,
                       const std::optional<std::string>& value);

/// The value of `selected` that chooses Lull's item, once that item is in the list.
int place_of_lull(std::string_view text);

/// Converts a time such as "0:10:00" to seconds, or nothing if malformed. A bare number is minutes.
std::optional<double> parse_time(std::string_view value);
std::string format_time(double seconds);

}  // namespace lull::desktop::xscreensaver
