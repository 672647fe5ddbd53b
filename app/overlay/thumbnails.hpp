// Small pictures of scenes and presets, painted by the scenes themselves.
#pragma once

#include <functional>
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

  /// Empty until it has been made, or if its settings can't be had. They are asked for in the
  /// background.
  const Sprite& get(const std::string& key, Size pixels, std::function<Settings()> settings);
  /// It will be made again, and shown as it was until then.
  void forget(const std::string& key) { pictures_[key].size = {}; }

 private:
  struct Picture {
    Size size;
    Sprite sprite;
  };

  const SceneLibrary* library_;
  Background* background_;
  std::map<std::string, Picture> pictures_;
  std::string pending_key_;
  std::future<Picture> pending_;
};

}  // namespace lull
