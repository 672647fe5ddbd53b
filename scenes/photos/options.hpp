// The settings of the photos.
#pragma once

#include "engine/scene/picture_library.hpp"
#include "engine/settings/settings.hpp"

namespace lull::photos {

enum class Fit { automatic, whole, fill };
enum class Border { blur, black };
enum class Label { off, date, folder, both };

struct Options {
  std::vector<std::string> from;
  double every_s = 0;
  PictureOrder order{};
  Fit fit{};
  Border border{};
  int motion = 0;
  bool pairs = false;
  Label label{};
  bool this_day = false;
  bool videos = false;
  bool sound = false;
  bool operator==(const Options&) const = default;
};

const Table<Options>& settings();

}  // namespace lull::photos
