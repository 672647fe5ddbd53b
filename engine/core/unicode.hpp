// Checks and converts UTF-8, and splits it into code points or the characters that a reader sees.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lull {

bool is_utf8(std::string_view text);
/// Replaces each invalid byte with "?", so that offsets into the text stay the same.
std::string with_invalid_bytes_masked(std::string_view text);
/// Decodes UTF-8. Invalid bytes become U+FFFD.
std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);
/// Removes and returns the first code point of valid, non-empty text.
char32_t take_code_point(std::string_view& text);
/// Splits valid text into grapheme clusters, such as a letter with its marks or a whole emoji.
std::vector<std::string_view> characters_of(std::string_view text);

/// Limits how many marks can be stacked on a letter. The longest emoji has ten code points.
inline constexpr int most_code_points_a_character = 16;

constexpr bool is_control(char32_t c) { return c < U' ' || (c >= 0x7f && c < 0xa0); }

/// Smart quotes are the curly ones that word processors and phones put in place of " and '.
bool has_smart_quotes(std::string_view text);

/// Capitalizes the first letter, in any script.
std::string with_capital(std::string_view text);
/// Converts "My Scene 2!" to "my-scene-2". Letters and digits of any script are kept.
std::string slug(std::string_view text);

/// Whether the first letter belongs to a script that is written from right to left.
bool reads_leftwards(std::string_view text);
/// Returns one line of a wrapped paragraph. If the line alone would read in the other direction
/// than the paragraph, an invisible direction mark is put in front.
std::string in_direction_of(std::string_view paragraph, std::string_view line);

}  // namespace lull
