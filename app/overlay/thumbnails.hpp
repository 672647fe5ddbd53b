// Thumbnails for the settings panel. Each shows a look (a scene with its settings), drawn by the
// scene's own code.
#pragma once

#include <map>

#include "app/script/library.hpp"
#include "engine/core/background.hpp"
#include "engine/draw/sprite.hpp"

namespace lull {

/// Makes thumbnails in the background, one at a time, so that the scene does not stall.
class Thumbnails {
 public:
  Thumbnails(const SceneLibrary& library, Background& background)
      : library_(&library), background_(&background) {}

  /// The sprite is empty until it has been made, or if it can't be. After a change of `look`, the
  /// old thumbnail is returned until the new one is ready.
  const Sprite& get(const std::string& key, Size pixels, const Settings& look);
  /// Has all thumbnails made again, since a script or a file may have changed.
  void forget();

 private:
  struct Picture {
    Size size;
    Settings look;
    Sprite sprite;
  };

  const SceneLibrary* library_;
  Background* background_;
  std::map<std::string, Picture> pictures_;
  std::string pending_key_;
  Job<Picture> pending_;
};

}  // namespace lull
