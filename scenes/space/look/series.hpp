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
  /// `bake` is given one of `count` shares, from 0 to 1.
  Series(int count, std::function<Bitmap(double)> bake) : bake_(std::move(bake)), sprites_(count) {}

  /// The nearest that there is.
  const Sprite& at(double share) const { return sprite(round_to_int(clamp01(share) * last())); }

  /// Bakes one that has not been wanted yet. False if there is none.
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
