#include "scenes/bounce/badge_sprites.hpp"

#include <algorithm>
#include <cmath>

namespace lull::bounce {

BadgeSprites::BadgeSprites(Size size, std::vector<Frame> frames, std::size_t still)
    : size_(size), frames_(std::move(frames)), still_(still) {
  double end_ms = 0;
  for (const Frame& frame : frames_) ends_ms_.push_back(end_ms += frame.duration_ms);
}

void BadgeSprites::draw(DrawList& list, Vec2 corner, Color tint,
                        std::optional<double> seconds) const {
  const auto draw_layer = [&](const Sprite& sprite, Color color) {
    if (sprite.size() == size_) return list.glide(sprite, corner, color);
    if (!sprite.empty())
      list.stretch(sprite, turned_rectangle(corner + to_vec2(size_) / 2, to_vec2(size_), 0), color);
  };
  const Frame& frame = seconds ? frame_at(*seconds) : frames_[still_];
  draw_layer(frame.tinted, tint);
  draw_layer(frame.plain, {255, 255, 255, tint.a});
}

const BadgeSprites::Frame& BadgeSprites::frame_at(double seconds) const {
  // Rounding keeps a frame that starts exactly on a tick from coming a tick late.
  const double ms = std::fmod(std::round(std::max(0.0, seconds) * 1000), ends_ms_.back());
  return frames_[std::ranges::upper_bound(ends_ms_, ms) - ends_ms_.begin()];
}

}  // namespace lull::bounce
