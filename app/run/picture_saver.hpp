// Saves pictures of a window in the user's folder, in the background.
#pragma once

#include <string>
#include <vector>

#include "engine/core/background.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

class PictureSaver {
 public:
  explicit PictureSaver(Background& background) : background_(&background) {}
  void save(Bitmap picture, const std::string& scene);
  /// What to tell the user of each that has been written, or has failed, since the last call.
  std::vector<std::string> take_messages();

 private:
  Background* background_;

  std::vector<Job<std::string>> pending_;
};

}  // namespace lull
