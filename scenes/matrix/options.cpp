#include "scenes/matrix/options.hpp"

#include <array>

namespace lull::matrix {

// NOLINTNEXTLINE(readability-function-size): one table, with no logic
const Table<Options>& settings() {
  // clang-format off
  static const Table<Options> table{"matrix", {
    {"Colour and light", {
      {&Options::theme, {.key = "theme", .label = "Theme", .kind = Kind::choice,
        .fallback = "green", .choices = {"green", "cyan", "amber", "violet"}, .only_if = {"color", "theme"},
        .help = "The colours that the rain runs through."}},
      {&Options::color, {.key = "color", .label = "Own colour", .kind = Kind::color,
        .fallback = "theme", .unset = "theme",
        .help = "Any colour instead of a theme."}},
      {&Options::glow, {.key = "glow", .label = "Glow", .kind = Kind::integer,
        .fallback = "60", .min = 0, .max = 100,
        .help = "The light around glyphs and heads."}},
      {&Options::head, {.key = "head", .label = "Head", .kind = Kind::integer,
        .fallback = "80", .min = 0, .max = 100,
        .help = "How hot the leading glyph is."}},
      {&Options::dim, {.key = "dim", .label = "Dim", .kind = Kind::integer,
        .fallback = "40", .min = 0, .max = 80,
        .help = "Higher shortens the tails and darkens the background, which is black from 40."}},
    }},
    {"Glyphs", {
      {&Options::charset, {.key = "charset", .label = "Characters", .kind = Kind::choice,
        .fallback = "signs", .choices = {"signs", "mixed", "katakana", "binary", "hex", "letters"},
        .only_if = {"characters", ""},
        .help = "What the rain is made of: signs are Lull's own, and the others come from a font."}},
      {&Options::characters, {.key = "characters", .label = "Own characters", .kind = Kind::line, .max = 200,
        .help = "Your own characters instead of a set."}},
      {&Options::density, {.key = "density", .label = "Density", .kind = Kind::choice,
        .fallback = "medium", .choices = {"low", "medium", "high", "ultra"},
        .help = "Glyphs of 24, 18, 14 or 11 px."}},
      {&Options::char_scale, {.key = "char-scale", .label = "Glyph size", .kind = Kind::number,
        .fallback = "100", .min = 70, .max = 180, .unit = "%",
        .help = "Scales the density's glyph size."}},
    }},
    {"Message", {
      {&Options::message, {.key = "message", .label = "Message", .kind = Kind::line, .max = 120,
        .help = "Words that the rain spells out from time to time."}},
      {&Options::message_every_s, {.key = "message-every", .label = "Comes every", .kind = Kind::duration,
        .fallback = "24s", .min = 1, .max = 86400, .unless = {"message", ""},
        .help = "How often the message comes, if it has gone by then."}},
      {&Options::message_hold_s, {.key = "message-hold", .label = "Holds for", .kind = Kind::duration,
        .fallback = "12s", .min = 1, .max = 86400, .unless = {"message", ""},
        .help = "How long all of it can be read. Coming and going take 5 s more."}},
    }},
    {"Motion", {
      {&Options::speed, {.key = "speed", .label = "Speed", .kind = Kind::number,
        .fallback = "1", .min = 0.3, .max = 3, .step = 0.05,
        .help = "At 1, heads run 15 to 30 rows a second."}},
      {&Options::tail, {.key = "tail", .label = "Tail", .kind = Kind::integer,
        .fallback = "33", .min = 8, .max = 60,
        .help = "The tail's half-life, in sixtieths of a second."}},
      {&Options::respawn, {.key = "respawn", .label = "Respawn", .kind = Kind::integer,
        .fallback = "975", .min = 120, .max = 980, .step = 5,
        .help = "Higher makes a lane wait longer before it starts again."}},
      {&Options::direction, {.key = "direction", .label = "Direction", .kind = Kind::choice,
        .fallback = "down", .choices = {"down", "up"},
        .help = "Which way the heads run."}},
      {&Options::motion, {.key = "motion", .label = "Motion", .kind = Kind::choice,
        .fallback = "straight", .choices = {"straight", "sine", "turbulent"},
        .help = "Whether the lanes keep still, sway together or swirl."}},
      {&Options::wave, {.key = "wave", .label = "Wave", .kind = Kind::integer,
        .fallback = "35", .min = 0, .max = 100, .unless = {"motion", "straight"},
        .help = "How far the lanes move sideways."}},
    }},
    {"Texture", {
      {&Options::depth, {.key = "depth", .label = "Depth", .kind = Kind::integer,
        .fallback = "0", .min = 0, .max = 100,
        .help = "The brightness of a smaller, slower rain in the distance."}},
      {&Options::flicker, {.key = "flicker", .label = "Flicker", .kind = Kind::toggle,
        .fallback = "true",
        .help = "Single glyphs glint and falter."}},
      {&Options::flicker_rate, {.key = "flicker-rate", .label = "Flicker rate", .kind = Kind::integer,
        .fallback = "12", .min = 0, .max = 100, .only_if = {"flicker", "true"},
        .help = "How many of them do."}},
      {&Options::noise, {.key = "noise", .label = "Noise", .kind = Kind::toggle,
        .fallback = "false",
        .help = "Faint speckle behind the rain."}},
      {&Options::scanlines, {.key = "scanlines", .label = "Scanlines", .kind = Kind::integer,
        .fallback = "0", .min = 0, .max = 100,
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
