// The settings of the bouncing badge.
#pragma once

#include "engine/scene/picture_library.hpp"
#include "engine/settings/settings.hpp"

namespace lull::bounce {

struct Options {
  std::string image;
  double image_every_s = 0;
  PictureOrder order{};
  bool tint = false;
  bool animate = false;
  std::string text;
  std::string font;
  double size = 0;
  std::vector<Color> colors;
  Color background;
  double speed = 0;
  int trail = 0;
  std::optional<Vec2> start;
  std::optional<double> angle;
  bool counters = false;
  bool countdown = false;
  bool sound = false;
};

const Table<Options>& settings();

}  // namespace lull::bounce
