#include "scenes/matrix/options.hpp"

#include <array>

#include "engine/core/time.hpp"

namespace lull::matrix {

// NOLINTNEXTLINE(readability-function-size): one table, with no logic
const Table<Options>& settings() {
  // clang-format off
  static const Table<Options> table{"matrix", {
    {"The rain", {
      {&Options::theme, {.key = "theme", .label = "Colour", .kind = Kind::choice,
        .default_value = "green", .choices = {"green", "cyan", "amber", "violet"}, .only_if = {"color", "theme"},
        .help = "The colours that the rain runs through."}},
      {&Options::color, {.key = "color", .label = "Another colour", .kind = Kind::color,
        .default_value = "theme", .unset = "theme",
        .help = "Any colour instead of those four."}},
      {&Options::speed, {.key = "speed", .label = "Speed", .kind = Kind::number,
        .default_value = "1", .min = 0.3, .max = 3, .step = 0.05,
        .help = "At 1, drops fall 15 to 30 rows a second."}},
      {&Options::density, {.key = "density", .label = "Amount of rain", .kind = Kind::choice,
        .default_value = "medium", .choices = {"low", "medium", "high", "ultra"},
        .help = "More rain has smaller characters."}},
      {&Options::message, {.key = "message", .label = "Message", .kind = Kind::line, .max = 120,
        .help = "Words that the rain spells out from time to time."}},
      {&Options::message_every_s, {.key = "message-every", .label = "Show the message every", .kind = Kind::duration,
        .default_value = "24s", .min = 1, .max = seconds_a_day, .unless = {"message", ""},
        .help = "How often the message comes, if it has gone by then."}},
      {&Options::message_hold_s, {.key = "message-hold", .label = "Keep the message for", .kind = Kind::duration,
        .default_value = "12s", .min = 1, .max = seconds_a_day, .unless = {"message", ""},
        .help = "How long all of it can be read. Coming and going take 5 s more."}},
    }},
    {"Light", {
      {&Options::glow, {.key = "glow", .label = "Glow", .kind = Kind::integer,
        .default_value = "60", .min = 0, .max = 100,
        .help = "The light around the characters."}},
      {&Options::head, {.key = "head", .label = "Brightness of the drops", .kind = Kind::integer,
        .default_value = "80", .min = 0, .max = 100,
        .help = "How white-hot the first character of each trail is."}},
      {&Options::dim, {.key = "dim", .label = "Darkness", .kind = Kind::integer,
        .default_value = "40", .min = 0, .max = 80,
        .help = "Higher shortens the trails and darkens the background, which is black from 40."}},
    }},
    {"Characters", {
      {&Options::charset, {.key = "charset", .label = "Alphabet", .kind = Kind::choice,
        .default_value = "signs", .choices = {"signs", "mixed", "katakana", "binary", "hex", "letters"},
        .only_if = {"characters", ""},
        .help = "What the rain is made of: signs are Lull's own, and the others come from a font."}},
      {&Options::characters, {.key = "characters", .label = "Your own characters", .kind = Kind::line, .max = 200,
        .help = "The rain is made of these instead of an alphabet."}},
      {&Options::char_scale, {.key = "char-scale", .label = "Character size", .kind = Kind::number,
        .default_value = "100", .min = 70, .max = 180, .unit = "%",
        .help = "Makes the characters larger or smaller, and the columns with them."}},
    }},
    {"Movement", {
      {&Options::tail, {.key = "tail", .label = "Length of the trails", .kind = Kind::integer,
        .default_value = "33", .min = 8, .max = 60,
        .help = "A trail fades by half in this many sixtieths of a second."}},
      {&Options::respawn, {.key = "respawn", .label = "Pause between drops", .kind = Kind::integer,
        .default_value = "975", .min = 120, .max = 980, .step = 5,
        .help = "Higher makes a column wait longer for its next drop."}},
      {&Options::direction, {.key = "direction", .label = "Direction", .kind = Kind::choice,
        .default_value = "down", .choices = {"down", "up"},
        .help = "Whether the rain falls or rises."}},
      {&Options::motion, {.key = "motion", .label = "Sway", .kind = Kind::choice,
        .default_value = "straight", .choices = {"straight", "sine", "turbulent"},
        .help = "Whether the columns keep still, sway together or swirl."}},
      {&Options::wave, {.key = "wave", .label = "Amount of sway", .kind = Kind::integer,
        .default_value = "35", .min = 0, .max = 100, .unless = {"motion", "straight"},
        .help = "How far the columns move sideways."}},
    }},
    {"Texture", {
      {&Options::depth, {.key = "depth", .label = "Distant rain", .kind = Kind::integer,
        .default_value = "0", .min = 0, .max = 100,
        .help = "The brightness of a smaller, slower rain in the distance."}},
      {&Options::flicker, {.key = "flicker", .label = "Flicker", .kind = Kind::toggle,
        .default_value = "true",
        .help = "Single characters glint and falter."}},
      {&Options::flicker_rate, {.key = "flicker-rate", .label = "Amount of flicker", .kind = Kind::integer,
        .default_value = "12", .min = 0, .max = 100, .only_if = {"flicker", "true"},
        .help = "How many of them do."}},
      {&Options::noise, {.key = "noise", .label = "Speckle", .kind = Kind::toggle,
        .default_value = "false",
        .help = "Faint speckle behind the rain."}},
      {&Options::scanlines, {.key = "scanlines", .label = "Monitor lines", .kind = Kind::integer,
        .default_value = "0", .min = 0, .max = 100,
        .help = "The dark lines of an old monitor."}},
    }},
  }};
  // clang-format on
  return table;
}

Options effective_options(const Settings& values, bool reduced_motion) {
  Options options = settings().read(values);
  if (reduced_motion || options.motion == Motion::straight) options.wave = 0;
  if (reduced_motion || !options.flicker) options.flicker_rate = 0;
  return options;
}

int glyph_px(const Options& options) {
  constexpr std::array base_px{24, 18, 14, 11};
  return round_to_int(base_px[static_cast<std::size_t>(options.density)] * options.char_scale /
                      100);
}

}  // namespace lull::matrix
