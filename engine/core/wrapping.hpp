// Breaks text into lines.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace lull {

/// Breaks valid UTF-8 into lines no wider than `room`, given the width of each character. It breaks
/// at spaces, or inside a word that is too long for a line. Every line has at least one character.
std::vector<std::string_view> wrap(std::string_view text, double room, std::span<const int> widths);
/// Like the function above, but every character has the width 1.
std::vector<std::string_view> wrap(std::string_view text, int columns);
/// Returns the longest prefix of the text that is no wider than `room`.
std::string_view fitting(std::string_view text, double room, std::span<const int> widths);

}  // namespace lull
