// A script's sprites. Each keeps the recipe for its pixels, and is baked when it is first drawn: at
// the display's scale, or at a half, a quarter and so on of that where it is drawn small.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/draw/sprite.hpp"

namespace lull::script {

inline constexpr std::size_t most_sprite_mb = 256;

/// The bytes that a script's sprites take.
using SpriteMemory = std::shared_ptr<std::size_t>;

/// Pixels, and where they lie in the box that the script sees. Letters may reach out of theirs.
struct Baked {
  explicit Baked(const Bitmap& bitmap) : sprite(bitmap), box(to_vec2(bitmap.size())) {}
  Baked(const Bitmap& bitmap, Point place, Vec2 whole)
      : sprite(bitmap), corner(place), box(whole) {}

  Sprite sprite;
  Point corner;
  Vec2 box;
};

/// A sprite at one display scale.
struct Bakes {
  static constexpr int levels = 8;

  Bakes(SpriteMemory total, std::size_t own_bytes, double display_scale);
  ~Bakes() { *memory -= bytes; }
  Bakes(const Bakes&) = delete;
  Bakes& operator=(const Bakes&) = delete;

  SpriteMemory memory;
  std::size_t bytes;
  double scale;
  std::array<std::unique_ptr<const Baked>, levels> by_level;  ///< each half as long as the last
};

struct Recipe {
  Vec2 size;  ///< in logical pixels
  /// From the display's scale and a level.
  std::function<Baked(double scale, int level)> bake;
  bool glides = false;  ///< is placed between pixels, as it has no detail that this would blur
  Vec2 reach = size;    ///< the most that baking it may take
  std::size_t own_bytes = 0;

  /// At that display scale.
  std::size_t bytes(double scale) const;
};

class ScriptSprite : public std::enable_shared_from_this<ScriptSprite> {
 public:
  ScriptSprite(Recipe recipe, SpriteMemory memory, double scale);

  const Recipe& recipe() const { return recipe_; }
  const std::shared_ptr<Bakes>& bakes(double scale);
  /// The one for drawing it at that share of its size. It is never too large for a GPU's textures.
  int level_for(double scale, double share) const;
  const Baked& baked(double scale, int level);

  /// What it was cropped from, if anything, and where.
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
/// Reads the file, and throws BadInput if it is refused. Without a height, it has its own size.
Recipe image_recipe(const std::string& file, std::optional<double> height);

}  // namespace lull::script
