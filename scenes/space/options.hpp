// The settings of the space shooter.
#pragma once

#include "engine/settings/settings.hpp"

namespace lull::space {

enum class Difficulty { easy, normal, hard };

struct Options {
  double pace = 1;
  Difficulty difficulty = Difficulty::normal;
  int stars = 0;
  int nebula = 0;
  bool planets = false;
  bool score = false;
  bool sound = false;
  bool boxes = false;
};

const Table<Options>& settings();

}  // namespace lull::space
