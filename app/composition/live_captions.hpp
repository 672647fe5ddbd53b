// Keeps the captions of one look up to date. The background draws their text, and the old captions
// stay until it has finished.
#pragma once

#include "app/composition/captions.hpp"
#include "app/config/schema.hpp"
#include "engine/scene/playlist.hpp"

namespace lull {

class LiveCaptions {
 public:
  /// What they are made from.
  struct Source {
    const Schema& schema;
    const SceneContext& context;
    double headroom;
    Fonts& fonts;
    Background& background;
  };

  const Look& look() const { return look_; }
  /// Null until the first are ready.
  const Captions* at_scale(std::size_t index) const {
    return index < captions_.size() ? &captions_[index] : nullptr;
  }

  /// The settings or the view have changed.
  void invalidate() { is_stale_ = true; }
  /// Becomes those of another look, and shows the captions of `before` until its own are ready.
  void change_to(const Look& look, const LiveCaptions& before);
  /// Returns true if they are up to date.
  bool update(const Source& source, std::time_t now);

 private:
  Look look_;
  std::vector<Captions> captions_;  ///< one for each scale
  Job<std::vector<Captions>> job_;
  std::optional<std::time_t> checked_at_;
  bool is_stale_ = true;
};

}  // namespace lull
