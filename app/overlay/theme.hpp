// The overlay's colours and measures. Lengths are logical pixels.
#pragma once

#include "engine/draw/color.hpp"

namespace lull::theme {

// Surfaces, from back to front.
inline constexpr Color surround = rgb(0x0b0d10);  ///< around the scene, while the panel is open
inline constexpr Color panel = rgb(0x12151a);
inline constexpr Color card = rgb(0x1c2129);
inline constexpr Color control = rgb(0x2a313c);
inline constexpr Color hovered = rgb(0x353e4c);
inline constexpr Color track = rgb(0x596476);

// Colours for text. Each can be read on every surface but the track.
inline constexpr Color text = rgb(0xf0f3f7);
inline constexpr Color quiet = rgb(0xa9b3c1);
inline constexpr Color accent = rgb(0x5fe3a8);
inline constexpr Color pending = rgb(0xffc861);
inline constexpr Color danger = rgb(0xffa099);
inline constexpr Color on_accent = rgb(0x062116);

inline constexpr int target = 44;  ///< the least width and height of anything that can be pressed
inline constexpr int gap = 8;
inline constexpr int margin = 16;
inline constexpr int radius = 10;

}  // namespace lull::theme
