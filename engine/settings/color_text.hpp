// Parses colours as people write them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/draw/color.hpp"

namespace lull {

/// Accepts, in any letter case: "#rrggbb" or "#rgb" with or without the "#", "0xrrggbb", a CSS
/// name, "rgb(255, 100, 200)", or those three numbers alone. A lone "255" is rejected, since it
/// could be hex digits or the amount of one channel.
std::optional<Color> parse_color(std::string_view text);

/// Parses one or more colours, with commas or spaces between them.
std::optional<std::vector<Color>> parse_colors(std::string_view text);

}  // namespace lull
