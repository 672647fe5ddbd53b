#include "engine/draw/levels.hpp"

#include "engine/core/hash.hpp"
#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

constexpr double levels_per_halving = 3;
/// A level has about 1.26 pixels for each of the screen's, so that it moves between them smoothly.
/// This softness takes out what the screen can't show.
constexpr double level_softness = 1.45;

/// An unused level is kept for this many frames for each one in which it was used. So a slow zoom
/// finds its levels again on the way back, and a quick flip leaves none behind.
constexpr std::uint64_t frames_kept_per_use = 3;
/// Unused levels are not kept at all while all together take more than this.
constexpr std::size_t spare_bytes = 32 << 20;
/// Beyond this no more are made, so that no script can take memory without limit.
constexpr std::size_t most_level_bytes = 192 << 20;

/// Level 0 is the sprite itself. Level 1 has the same length, and is only softer.
int level_of(int length, double shown) {
  const double ratio = length / std::max(1.0, shown);
  return ratio < 1.1 ? 0 : round_to_int(levels_per_halving * std::log2(ratio));
}

int length_at(int level, int length) {
  return ceil_to_int(length * std::exp2(-std::max(0, level - 1) / levels_per_halving));
}

std::size_t bytes_of(Size size) {
  constexpr std::size_t bookkeeping = 256;
  return sizeof(Pixel) * (size.width + 2) * (size.height + 2) + bookkeeping;
}

}  // namespace

const Sprite& Levels::choose(const Sprite& sprite, Vec2 shown_px) {
  const auto [width, height] = sprite.size();
  const Point level{level_of(width, shown_px.x), level_of(height, shown_px.y)};
  if (level == Point{}) return sprite;

  const std::uint64_t key = hash_of(sprite.id(), level.x << 8 | level.y);
  auto found = levels_.find(key);
  if (found == levels_.end()) {
    const Size size{length_at(level.x, width), length_at(level.y, height)};
    if (bytes_ + bytes_of(size) > most_level_bytes) return sprite;
    const Bitmap bitmap =
        softened(sprite.bordered(), size,
                 {level.x == 0 ? 1 : level_softness, level.y == 0 ? 1 : level_softness});
    const Sprite made = sprite.stands_alone() ? Sprite::alone(bitmap) : Sprite(bitmap);
    found = levels_.emplace(key, Level{made, sprite.lifetime()}).first;
    bytes_ += bytes_of(size);
  }
  Level& chosen = found->second;
  if (chosen.last_frame != frame_) ++chosen.frames_used;
  chosen.last_frame = frame_;
  return chosen.sprite;
}

void Levels::collect() {
  std::erase_if(levels_, [&](const auto& entry) {
    const Level& level = entry.second;
    const bool may_wait = bytes_ <= spare_bytes && !level.original.expired();
    if (frame_ - level.last_frame <= (may_wait ? frames_kept_per_use * level.frames_used : 0))
      return false;
    bytes_ -= bytes_of(level.sprite.size());
    return true;
  });
  ++frame_;
}

}  // namespace lull
