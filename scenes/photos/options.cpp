#include "scenes/photos/options.hpp"

#include "engine/core/time.hpp"

namespace lull::photos {

const Table<Options>& settings() {
  // clang-format off
  static const Table<Options> table{"photos", {
    {"Your photos", {
      {&Options::from, {.key = "from", .label = "Photos from", .kind = Kind::pictures,
        .help = "Folders, photos or videos. Subfolders count too. With none, it is your Pictures folder."}},
      {&Options::every_s, {.key = "every", .label = "Next photo after", .kind = Kind::duration,
        .default_value = "10s", .min = 2, .max = seconds_a_day,
        .help = "How long each stays, with its fade. A video plays whole."}},
      {&Options::order, {.key = "order", .label = "Order", .kind = Kind::choice,
        .default_value = "shuffle", .choices = {"shuffle", "name", "date"},
        .help = "A shuffle repeats nothing until all have been shown, even across starts."}},
      {&Options::fit, {.key = "fit", .label = "Fit", .kind = Kind::choice,
        .default_value = "auto", .choices = {"auto", "whole", "fill"},
        .help = "With auto, a photo fills the screen where that crops little, and is otherwise whole."}},
      {&Options::motion, {.key = "motion", .label = "Motion", .kind = Kind::integer,
        .default_value = "30", .min = 0, .max = 100,
        .help = "A slow pan and zoom; 0 is a still."}},
      {&Options::label, {.key = "label", .label = "Label", .kind = Kind::choice,
        .default_value = "off", .choices = {"off", "date", "folder", "both"},
        .help = "The photo's date or the name of its folder, in a corner."}},
    }},
    {"Videos", {
      {&Options::videos, {.key = "videos", .label = "Play videos", .kind = Kind::toggle,
        .default_value = "true",
        .help = "Plays the clips that lie among the pictures. It needs ffmpeg."}},
      {&Options::sound, {.key = "sound", .label = "Sound", .kind = Kind::toggle,
        .default_value = "false", .personal = true,
        .help = "Plays a clip's sound."}},
    }},
    {"More", {
      {&Options::border, {.key = "border", .label = "Border", .kind = Kind::choice,
        .default_value = "blur", .choices = {"blur", "black"},
        .help = "What surrounds a whole photo: a dim, blurred copy of it, or black."}},
      {&Options::pairs, {.key = "pairs", .label = "Pairs", .kind = Kind::toggle,
        .default_value = "true",
        .help = "Two upright photos share a wide screen, and two wide ones an upright screen."}},
      {&Options::this_day, {.key = "this-day", .label = "On this day", .kind = Kind::toggle,
        .default_value = "false",
        .help = "Photos from this day in earlier years come first."}},
    }},
  }};
  // clang-format on
  return table;
}

}  // namespace lull::photos
