// A frame as data: a background, and tinted sprites and rectangles from back to front, in device
// pixels. Scenes and the overlay write it; painters read it. It keeps its memory between frames.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sprite.hpp"

namespace lull {

enum class Blend { over, add };

/// Painted as: target = source × tint + target × (1 − source opacity × tint opacity).
/// That one rule serves both blends, since an additive item has a tint with no opacity.
struct DrawItem {
  static constexpr int subpixel_steps = 16;

  const Sprite* sprite = nullptr;  ///< none for a plain rectangle; must outlive the painting
  Rect area;                       ///< on the canvas, already clipped
  Point source;                    ///< the sprite's pixel that lands on the area's corner
  Pixel tint;
  std::uint8_t shift_x = 0;  ///< how far the sprite lies to the right of that, in subpixel steps
  std::uint8_t shift_y = 0;
};

class DrawList {
 public:
  /// Moves, clips and fades all that is drawn while it lives. Layers nest.
  class Layer {
   public:
    /// `clip` is in the enclosing layer's coordinates, and so is `origin`.
    Layer(DrawList& list, Rect clip, Point origin, double opacity = 1);
    Layer(DrawList& list, double opacity);
    ~Layer();
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;

   private:
    DrawList& list_;
    Rect outer_clip_;
    Point outer_origin_;
    std::uint8_t outer_opacity_;
  };

  /// Starts a frame on a transparent canvas.
  void clear(Size canvas);

  /// Adds to the background, so that two scenes that fade into each other mix theirs.
  void add_background(Color color);
  void remove_background() { background_ = {}; }

  void fill(Rect area, Color color, Blend blend = Blend::over);
  void draw(const Sprite& sprite, Point corner, Color tint = white, Blend blend = Blend::over);
  /// Places the sprite between pixels, for smooth motion. It costs more, and softens edges a
  /// little.
  void glide(const Sprite& sprite, Vec2 corner, Color tint = white, Blend blend = Blend::over);

  void reserve(std::size_t items) { items_.reserve(items); }

  Size canvas() const { return canvas_; }
  Pixel background() const { return background_; }
  std::span<const DrawItem> items() const { return items_; }

  /// Equal for lists that give the same picture in the same way.
  std::uint64_t hash() const;

 private:
  void add(DrawItem item, Color tint, Blend blend);

  Size canvas_;
  Pixel background_;
  std::vector<DrawItem> items_;
  Rect clip_;
  Point origin_;
  std::uint8_t opacity_ = 255;
};

std::uint64_t hash_item(const DrawItem& item);

/// Draws at the nearest whole pixels.
void draw_centred(DrawList& list, const Sprite& sprite, Vec2 centre, Color tint, Blend blend);
void glide_centred(DrawList& list, const Sprite& sprite, Vec2 centre, Color tint, Blend blend);

}  // namespace lull
