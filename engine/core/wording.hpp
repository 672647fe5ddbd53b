// Users' text, lists and times as Lull's messages put them.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lull {

/// Text fit for a one-line message: valid, with control characters spelled out.
std::string printable(std::string_view text);
/// The same, shortened and in quotation marks.
std::string in_quotes(std::string_view text);

/// "a, b or c"
std::string either_of(std::span<const std::string> words);

/// The candidate that takes the fewest edits to reach. There must be one.
const std::string& nearest(std::string_view word, std::span<const std::string> candidates);

/// "4:07", "1:04:07" or "2d 1:04:07". Short enough to need no allocation.
std::string clock_time(double seconds);

/// "45 seconds", "1 minute" or "2 hours", in the largest unit that counts it whole.
std::string spoken_time(double seconds);

}  // namespace lull
