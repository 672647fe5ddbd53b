// Breaks text into lines.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace lull {

/// Breaks valid text at spaces, and within a word that is too long, into lines whose characters'
/// `widths` add up to no more than `room`. A line has at least one character.
std::vector<std::string_view> wrap(std::string_view text, double room, std::span<const int> widths);
/// The same, where every character has the width 1.
std::vector<std::string_view> wrap(std::string_view text, int columns);
/// The longest start of the text that fits in the same way.
std::string_view fitting(std::string_view text, double room, std::span<const int> widths);

}  // namespace lull
