#include "scenes/bounce/options.hpp"

#include "engine/core/time.hpp"

namespace lull::bounce {

const Table<Options>& settings() {
  // clang-format off
  static const Table<Options> table{"bounce", {
    {"What bounces", {
      {&Options::image, {.key = "image", .label = "Picture", .kind = Kind::image, .takes_folder = true,
        .help = "Your own logo or photo, or a folder of them. It takes the place of the text."}},
      {&Options::image_every_s, {.key = "image-every", .label = "Next picture after", .kind = Kind::duration,
        .default_value = "30s", .min = 1, .max = seconds_a_day, .unless = {"image", ""},
        .help = "The pictures of a folder take turns. They change at the first wall hit after this long."}},
      {&Options::text, {.key = "text", .label = "Text", .kind = Kind::lines, .max = 60,
        .only_if = {"image", ""},
        .help = "Words to bounce instead of the Lull mark, in a font of your choice."}},
      {&Options::font, {.key = "font", .label = "Font", .kind = Kind::font,
        .only_if = {"image", ""}, .unless = {"text", ""},
        .help = "The font of the text. Characters that it lacks come from other fonts."}},
      {&Options::size, {.key = "size", .label = "Size", .kind = Kind::number,
        .default_value = "15", .min = 5, .max = 60, .unit = "%",
        .help = "Its width, as a share of the screen's."}},
      {&Options::speed, {.key = "speed", .label = "Speed", .kind = Kind::number,
        .default_value = "180", .min = 20, .max = 2000, .step = 10, .unit = "px/s",
        .help = "How fast it travels."}},
      {&Options::counters, {.key = "counters", .label = "Counters", .kind = Kind::toggle,
        .default_value = "true",
        .help = "Show wall hits, corners and the time since the last corner."}},
    }},
    {"The picture", {
      {&Options::order, {.key = "order", .label = "Order", .kind = Kind::choice,
        .default_value = "name", .choices = {"shuffle", "name", "date"}, .unless = {"image", ""},
        .help = "The order of a folder's pictures. A shuffle follows the seed."}},
      {&Options::tint, {.key = "tint", .label = "Recolour the picture", .kind = Kind::toggle,
        .default_value = "false", .unless = {"image", ""},
        .help = "Paint the picture in the badge's colours instead of its own."}},
      {&Options::animate, {.key = "animate", .label = "Play animations", .kind = Kind::toggle,
        .default_value = "true", .unless = {"image", ""},
        .help = "Play an animated GIF or WebP; off shows its first frame."}},
    }},
    {"Colours", {
      {&Options::colors, {.key = "colors", .label = "Colours of the badge", .kind = Kind::palette,
        .default_value = "#38d6ff,#ff6fae,#ffc53d,#a98bff,#3ee89b,#ff8a54", .max = 32,
        .help = "The badge takes the next colour at every hit."}},
      {&Options::background, {.key = "background", .label = "Background", .kind = Kind::color,
        .default_value = "#000000",
        .help = "The colour behind the badge."}},
    }},
    {"Movement", {
      {&Options::trail, {.key = "trail", .label = "Trail", .kind = Kind::integer,
        .default_value = "0", .min = 0, .max = 100,
        .help = "The length of the fading trail; 0 is none."}},
      {&Options::start, {.key = "start", .label = "Starting point", .kind = Kind::point,
        .default_value = "auto", .min = 0, .max = 16384, .unit = "px", .unset = "auto",
        .help = "Where the badge's top left corner starts; auto leaves it to the seed."}},
      {&Options::angle, {.key = "angle", .label = "Starting direction", .kind = Kind::number,
        .default_value = "auto", .min = -360, .max = 360, .unit = "degrees", .unset = "auto",
        .help = "The first direction, clockwise from right; auto leaves it to the seed."}},
    }},
    {"Countdown and sound", {
      {&Options::countdown, {.key = "countdown", .label = "Countdown", .kind = Kind::toggle,
        .default_value = "false",
        .help = "Show the time to the next corner."}},
      {&Options::sound, {.key = "sound", .label = "Sound", .kind = Kind::toggle,
        .default_value = "false", .personal = true,
        .help = "A soft tick at every hit."}},
    }},
  }};
  // clang-format on
  return table;
}

}  // namespace lull::bounce
