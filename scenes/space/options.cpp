#include "scenes/space/options.hpp"

namespace lull::space {

const Table<Options>& settings() {
  // clang-format off
  static const Table<Options> table{"space", {
    {"The game", {
      {&Options::pace, {.key = "pace", .label = "Speed", .kind = Kind::number,
        .default_value = "1", .min = 0.4, .max = 2.5, .step = 0.05,
        .help = "How fast the whole game runs. In a window, Enter starts a game of your own."}},
      {&Options::difficulty, {.key = "difficulty", .label = "Difficulty", .kind = Kind::choice,
        .default_value = "normal", .choices = {"easy", "normal", "hard"},
        .help = "How quickly the waves grow fierce."}},
      {&Options::score, {.key = "score", .label = "Score", .kind = Kind::toggle, .default_value = "true",
        .help = "Show the score, the wave and the lives."}},
      {&Options::sound, {.key = "sound", .label = "Sound", .kind = Kind::toggle,
        .default_value = "false", .personal = true,
        .help = "Lasers, explosions and power-ups."}},
    }},
    {"The sky", {
      {&Options::stars, {.key = "stars", .label = "Stars", .kind = Kind::integer,
        .default_value = "45", .min = 0, .max = 100,
        .help = "The density of the star field."}},
      {&Options::nebula, {.key = "nebula", .label = "Clouds", .kind = Kind::integer,
        .default_value = "50", .min = 0, .max = 100,
        .help = "The brightness of the nebula; 0 leaves none."}},
      {&Options::planets, {.key = "planets", .label = "Planets", .kind = Kind::toggle,
        .default_value = "true",
        .help = "Planets, moons and stray rocks go by in the distance."}},
    }},
    {"For the curious", {
      {&Options::boxes, {.key = "boxes", .label = "Collision boxes", .kind = Kind::toggle,
        .default_value = "false",
        .help = "Outline the box that each object collides by."}},
    }},
  }};
  // clang-format on
  return table;
}

}  // namespace lull::space
