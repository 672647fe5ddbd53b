// The settings of the code rain.
#pragma once

#include "engine/settings/settings.hpp"

namespace lull::matrix {

enum class Theme { green, cyan, amber, violet };
enum class Charset { signs, mixed, katakana, binary, hex, letters };
enum class Direction { down, up };
enum class Density { low, medium, high, ultra };
enum class Motion { straight, sine, turbulent };

struct Options {
  Theme theme{};
  std::optional<Color> color;
  int glow = 0;
  int head = 0;
  int dim = 0;
  Charset charset{};
  std::string characters;
  Density density{};
  double char_scale = 0;
  std::string message;
  double message_every_s = 0;
  double message_hold_s = 0;
  Direction direction{};
  double speed = 0;
  int tail = 0;
  int respawn = 0;
  Motion motion{};
  int wave = 0;
  int depth = 0;
  bool flicker = false;
  int flicker_rate = 0;
  bool noise = false;
  int scanlines = 0;
};

const Table<Options>& settings();

/// Reads the options, but sets `wave` and `flicker_rate` to 0 where the effect is switched off or
/// motion is reduced.
Options effective_options(const Settings& values, bool reduced_motion);

/// The side of the square cell that holds one glyph, in logical pixels.
int glyph_px(const Options& options);

}  // namespace lull::matrix
