// Colours as people write them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/draw/color.hpp"

namespace lull {

/// In any letter case: "#rrggbb" or "#rgb" with or without the "#", "0xrrggbb", a name from CSS,
/// "rgb(255, 100, 200)", or those three numbers alone. A lone "255" could be hex digits or an
/// amount, so it is refused.
std::optional<Color> parse_color(std::string_view text);

/// One colour or more, with commas or spaces between them.
std::optional<std::vector<Color>> parse_colors(std::string_view text);

}  // namespace lull
