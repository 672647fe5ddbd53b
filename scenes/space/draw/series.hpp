// One thing at several sizes or angles, since an upright item is much cheaper to paint than a
// stretched one. Each is baked when it is first wanted, so that the first frame waits for few.
#pragma once

#include <functional>

#include "engine/core/math.hpp"
#include "engine/draw/sprite.hpp"

namespace lull::space {

class Series {
 public:
  Series() = default;
  /// `bake` makes each of the `count` sprites, given its place in the series from 0 to 1.
  Series(int count, std::function<Bitmap(double)> bake) : bake_(std::move(bake)), sprites_(count) {}

  /// Returns the sprite nearest to that place in the series.
  const Sprite& at(double share) const { return sprite(round_to_int(clamp01(share) * last())); }

  /// Bakes the next sprite before it is needed. Returns false once all are baked.
  bool bake_ahead() {
    if (baked_ahead_ == sprites_.size()) return false;
    sprite(baked_ahead_++);
    return true;
  }

 private:
  double last() const { return static_cast<double>(sprites_.size() - 1); }

  const Sprite& sprite(std::size_t index) const {
    if (sprites_[index].empty())
      sprites_[index] = Sprite(bake_(static_cast<double>(index) / last()));
    return sprites_[index];
  }

  std::function<Bitmap(double)> bake_;
  mutable std::vector<Sprite> sprites_;
  std::size_t baked_ahead_ = 0;
};

}  // namespace lull::space
