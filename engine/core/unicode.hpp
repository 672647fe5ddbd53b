// UTF-8 text as code points, and as the characters that a reader sees.
#pragma once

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

/// One that follows its letter.
constexpr bool is_accent(char32_t c) { return c >= 0x300 && c <= 0x36f; }

/// The kind that word processors and phones put in place of " and '.
bool has_smart_quotes(std::string_view text);

/// Its first letter, in any script.
std::string with_capital(std::string_view text);
/// In lower case, with a "-" between its runs of letters and digits, in any script.
std::string slug(std::string_view text);

/// Whether its first letter is of a script that runs from right to left.
bool reads_leftwards(std::string_view text);
/// One line of the paragraph, with a hidden mark before it if it would run the other way by itself.
std::string in_direction_of(std::string_view paragraph, std::string_view line);

}  // namespace lull
