// The thing that bounces: our mark, the user's text or the user's image.
#pragma once

#include "engine/scene/toolbox.hpp"
#include "scenes/bounce/badge_sprites.hpp"
#include "scenes/bounce/options.hpp"

namespace lull::bounce {

/// Returns the size in logical pixels: `percent` of the view's width, or less if it would not fit.
Vec2 badge_size_in(Vec2 view, double percent, Size shape);

class Badge {
 public:
  /// Loads the badge and measures its visible box, without baking sprites yet. If `picture` is
  /// empty or unreadable, the badge is the user's text, or else Lull's mark.
  Badge(const Options& options, const std::string& picture, const Toolbox& tools);

  /// Whether these arguments would give the same badge.
  bool matches(const Options& options, const std::string& picture) const;

  /// The size of the visible box. Only its proportions matter.
  Size shape() const { return measured_; }

  /// Bakes sprites of exactly that size, whose visible pixels touch all four edges.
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
