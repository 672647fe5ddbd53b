// Small pictures of looks, painted by the scenes themselves.
#pragma once

#include <map>

#include "app/script/library.hpp"
#include "engine/core/background.hpp"
#include "engine/draw/sprite.hpp"

namespace lull {

/// They are made in the background, one at a time, so that opening a page does not stall the scene.
class Thumbnails {
 public:
  Thumbnails(const SceneLibrary& library, Background& background)
      : library_(&library), background_(&background) {}

  /// Empty until it has been made, or if it can't be. One whose `look` has changed is shown as it
  /// was until it has been made again.
  const Sprite& get(const std::string& key, Size pixels, const Settings& look);
  /// A script or a file may have changed, so all are made again.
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
