// The thing that bounces: our mark, the user's text or the user's image.
#pragma once

#include "engine/scene/toolbox.hpp"
#include "scenes/bounce/badge_sprites.hpp"
#include "scenes/bounce/options.hpp"

namespace lull::bounce {

/// In logical pixels: `percent` of the view's width, or less if it would not fit.
Vec2 badge_size_in(Vec2 view, double percent, Size shape);

class Badge {
 public:
  /// Finds the badge and measures its visible box. Draws nothing yet. Without a `picture` that can
  /// be read, it is the text or the mark.
  Badge(const Options& options, const std::string& picture, const Toolbox& tools);

  /// Whether these ask for the same badge.
  bool matches(const Options& options, const std::string& picture) const;

  /// Of its visible box, in any unit.
  Size shape() const { return measured_; }

  /// Exactly that size, with ink at all four edges.
  BadgeSprites bake(Size pixels, const Toolbox& tools);

 private:
  BadgeSprites bake_image(Size pixels, const Toolbox& tools);

  Options source_;
  std::string picture_;
  std::shared_ptr<const Picture> image_;
  std::string text_;
  Size measured_;
};

}  // namespace lull::bounce
