// Small helpers for UTF-8 text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lull {

bool is_utf8(std::string_view text);
/// With a "?" for each invalid byte, so that every offset holds.
std::string with_invalid_bytes_masked(std::string_view text);
/// Invalid bytes become U+FFFD.
std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);
/// Removes and returns the first code point of valid, non-empty text.
char32_t take_code_point(std::string_view& text);
/// Cuts valid text into what a reader sees as one: a letter with its marks, or a whole emoji.
std::vector<std::string_view> characters_of(std::string_view text);

/// Room for the longest emoji, which has ten. Marks could be piled on a letter without end.
inline constexpr int most_code_points_a_character = 16;

constexpr bool is_control(char32_t c) { return c < U' ' || (c >= 0x7f && c < 0xa0); }

std::string_view trim(std::string_view text);
/// Changes ASCII letters only.
std::string lower_case(std::string_view text);
/// Its first letter, in any script.
std::string with_capital(std::string_view text);
/// In lower case, with a "-" between its runs of letters and digits, in any script.
std::string slug(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);
/// "a, b or c"
std::string either_of(std::span<const std::string> words);

/// Breaks valid text at spaces, and within a word that is too long, into lines whose characters'
/// `widths` add up to no more than `room`. A line has at least one character.
std::vector<std::string_view> wrap(std::string_view text, double room, std::span<const int> widths);
/// The same, where every character has the width 1.
std::vector<std::string_view> wrap(std::string_view text, int columns);
/// The longest start of the text that fits in the same way.
std::string_view fitting(std::string_view text, double room, std::span<const int> widths);

/// Whether its first letter is of a script that runs from right to left.
bool reads_leftwards(std::string_view text);
/// One line of the paragraph, with a hidden mark before it if it would run the other way by itself.
std::string in_direction_of(std::string_view paragraph, std::string_view line);

/// Text fit for a one-line message: valid, with control characters spelled out.
std::string printable(std::string_view text);
/// The same, shortened and in quotation marks.
std::string in_quotes(std::string_view text);

/// The order of a file manager: without regard to case, and with 2 before 10.
bool comes_before(std::string_view name, std::string_view other);

/// The candidate that takes the fewest edits to reach. There must be one.
const std::string& nearest(std::string_view word, std::span<const std::string> candidates);

/// A finite decimal number and nothing else, whatever the locale.
std::optional<double> parse_number(std::string_view text);

/// "4:07", "1:04:07" or "2d 1:04:07". Short enough to need no allocation.
std::string clock_time(double seconds);

/// "45 seconds", "1 minute" or "2 hours", in the largest unit that counts it whole.
std::string spoken_time(double seconds);

}  // namespace lull
