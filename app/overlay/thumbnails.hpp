// Small pictures of scenes and presets, painted by the scenes themselves.
#pragma once

#include <functional>
#include <map>

#include "app/art/asset_cache.hpp"
#include "engine/draw/sprite.hpp"
#include "engine/settings/settings.hpp"

namespace lull {

class Thumbnails {
 public:
  /// Only one new picture is made in a frame, so that opening a page does not stall the scene.
  void begin_frame() {
    may_paint_ = true;
    waiting_ = false;
  }
  bool waiting() const { return waiting_; }

  /// Empty until its turn has come, or if its settings can't be had.
  const Sprite& get(const std::string& key, Size pixels, const std::function<Settings()>& settings);

 private:
  struct Picture {
    Size size;
    Sprite sprite;
  };

  Warnings unheard_{nullptr};
  AssetCache assets_{unheard_};  ///< its own, so that the running scene's image stays loaded
  std::map<std::string, Picture> pictures_;
  bool may_paint_ = false;
  bool waiting_ = false;
};

}  // namespace lull
