// Formats user input, lists and durations for messages.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lull {

/// Makes text safe for a one-line message: repairs invalid UTF-8 and escapes control characters.
std::string printable(std::string_view text);
/// Like `printable`, but also shortens the text and puts it in quotation marks.
std::string in_quotes(std::string_view text);

/// Returns "a, b or c".
std::string either_of(std::span<const std::string> words);

/// Returns the candidate that is spelled most like the word. `candidates` must not be empty.
const std::string& nearest(std::string_view word, std::span<const std::string> candidates);

/// Formats a duration as "4:07", "1:04:07" or "2d 1:04:07". The result is too short to allocate.
std::string clock_time(double seconds);

/// Returns "45 seconds", "1 minute" or "2 hours", using the largest unit that divides the time.
std::string spoken_time(double seconds);

}  // namespace lull
