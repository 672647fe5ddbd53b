// Loads and renders the badge, the thing that bounces: Lull's logo, or the user's text or image.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/draw/draw_list.hpp"
#include "engine/scene/toolbox.hpp"
#include "scenes/bounce/options.hpp"

namespace lull::bounce {

/// The badge at one size, ready to draw at any moment of its animation.
class BadgeSprites {
 public:
  /// One frame of the animation. Either sprite may be empty. To save memory, the sprites of a long
  /// animation are smaller than the badge, and are stretched when drawn.
  struct Frame {
    Sprite tinted;
    Sprite plain;  ///< in its own colours
    int duration_ms = 1;
  };

  BadgeSprites() = default;

  /// `frames` must not be empty. `still` is the index of the frame to show when nothing may move.
  BadgeSprites(Size size, std::vector<Frame> frames, std::size_t still = 0)
      : size_(size), frames_(std::move(frames)), still_(still) {
    double end_ms = 0;
    for (const Frame& frame : frames_) ends_ms_.push_back(end_ms += frame.duration_ms);
  }

  Size size() const { return size_; }
  /// Draws the same sprites at another size from now on, which is slower and less sharp.
  void stretch_to(Size size) { size_ = size; }

  /// Draws the frame that is `seconds` into the animation, or the still frame if no time is given.
  /// Drawing is fastest when `corner` is on whole pixels.
  void draw(DrawList& list, Vec2 corner, Color tint, std::optional<double> seconds) const {
    const auto draw_layer = [&](const Sprite& sprite, Color color) {
      if (sprite.size() == size_) return list.glide(sprite, corner, color);
      if (!sprite.empty())
        list.stretch(sprite, rotated_rectangle(corner + to_vec2(size_) / 2, to_vec2(size_), 0),
                     color);
    };
    const Frame& frame = seconds ? frame_at(*seconds) : frames_[still_];
    draw_layer(frame.tinted, tint);
    draw_layer(frame.plain, {255, 255, 255, tint.a});
  }

 private:
  const Frame& frame_at(double seconds) const {
    // Rounding keeps a frame that starts exactly on a tick from coming a tick late.
    const double ms = std::fmod(std::round(std::max(0.0, seconds) * 1000), ends_ms_.back());
    return frames_[std::ranges::upper_bound(ends_ms_, ms) - ends_ms_.begin()];
  }

  Size size_;
  std::vector<Frame> frames_;
  std::vector<double> ends_ms_;
  std::size_t still_ = 0;
};

/// Returns the badge's size in logical pixels, with the proportions of `shape`. Its width is
/// `percent` of the view's width, or less if the badge would be taller than the view.
Vec2 badge_size_in(Vec2 view, double percent, Size shape);

class Badge {
 public:
  /// Loads the badge and measures its visible part, but makes no sprites yet. If `picture` is empty
  /// or unreadable, the badge is the user's text, or Lull's logo if there is no text.
  Badge(const Options& options, const std::string& picture, const Toolbox& tools);

  /// Whether these arguments would give the same badge.
  bool matches(const Options& options, const std::string& picture) const;

  /// The size of the box around the badge's visible pixels. Only its proportions matter.
  Size shape() const { return measured_; }

  /// Renders the badge as sprites to draw at the size `pixels`, with no empty margin on any side.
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
