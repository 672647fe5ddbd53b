// A script's sprites. Each keeps a recipe for its pixels, and is baked (turned into pixels) when it
// is first drawn. A sprite that is drawn small is baked smaller, halved as often as it can be,
// which saves time and memory. Such a bake is not one of the draw list's `Levels`, which are made
// from it.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/draw/sprite.hpp"

namespace lull::script {

inline constexpr std::size_t most_sprite_mb = 256;

/// A shared count of the bytes that all of a script's sprites take.
using SpriteMemory = std::shared_ptr<std::size_t>;

/// A sprite's pixels, and their position in the box whose size the script sees. The two differ for
/// text, whose letters may reach out of the box.
struct Baked {
  explicit Baked(const Bitmap& bitmap) : sprite(bitmap), box(to_vec2(bitmap.size())) {}
  Baked(const Bitmap& bitmap, Point place, Vec2 whole)
      : sprite(bitmap), corner(place), box(whole) {}

  Sprite sprite;
  Point corner;
  Vec2 box;
};

/// The bakes of a sprite at one display scale. It counts towards `memory` while it exists.
struct Bakes {
  static constexpr int sizes = 8;

  Bakes(SpriteMemory total, std::size_t own_bytes, double display_scale);
  ~Bakes() { *memory -= bytes; }
  Bakes(const Bakes&) = delete;
  Bakes& operator=(const Bakes&) = delete;

  SpriteMemory memory;
  std::size_t bytes;
  double scale;
  std::array<std::unique_ptr<const Baked>, sizes> by_halvings;  ///< each is null until it is needed
};

struct Recipe {
  Vec2 size;  ///< in logical pixels
  std::function<Baked(double scale, int halvings)> bake;
  /// Whether the sprite may be drawn between pixels, because it has no fine detail to be blurred.
  bool glides = false;
  Vec2 reach = size;          ///< the largest logical size that its pixels may cover
  std::size_t own_bytes = 0;  ///< the memory that `bake` itself holds, such as a decoded picture

  /// The memory that the sprite is counted as using at that display scale.
  std::size_t bytes(double scale) const;
};

class ScriptSprite : public std::enable_shared_from_this<ScriptSprite> {
 public:
  ScriptSprite(Recipe recipe, SpriteMemory memory, double scale);

  const Recipe& recipe() const { return recipe_; }
  const std::shared_ptr<Bakes>& bakes(double scale);
  /// Chooses how often to halve for drawing the sprite at `share` times its size, on a display of
  /// that `scale`. A very large sprite is halved in any case, to save memory.
  int halvings_for(double scale, double share) const;
  const Baked& baked(double scale, int halvings);

  /// For a crop: the sprite that it was cut from, and its corner in that sprite, in logical pixels.
  std::shared_ptr<ScriptSprite> whole;
  Vec2 origin;

 private:
  Recipe recipe_;
  std::shared_ptr<Bakes> bakes_;
};

Recipe disc_recipe(double radius);
Recipe glow_recipe(double radius);
Recipe rounded_recipe(Vec2 size, double radius);
Recipe crop_recipe(std::shared_ptr<ScriptSprite> whole, Vec2 origin, Vec2 size);
/// Reads the file, or throws BadInput. Without a `height`, the sprite has the picture's own size.
Recipe image_recipe(const std::string& file, std::optional<double> height);

}  // namespace lull::script
