// Describes one frame as a background and a list of shapes from back to front, in device pixels:
// tinted sprites (ready-made pictures), rectangles and quads (convex shapes with four corners).
// Scenes and the settings panel fill the list, and a painter turns it into pixels. The list keeps
// its sprites alive, and reuses its memory from frame to frame.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/hash.hpp"
#include "engine/draw/levels.hpp"
#include "engine/draw/quad.hpp"
#include "engine/draw/sprite.hpp"

namespace lull {

enum class Blend { over, add };

/// One shape, painted as: target = source × tint + target × (1 − source opacity × tint opacity).
/// The same formula gives `Blend::add`, because the tint of such an item has an opacity of 0.
struct DrawItem {
  static constexpr int subpixel_steps = 16;

  /// Two items that are not shapes enclose those of a `DrawList::Mix`, and cover the whole canvas.
  enum class Kind : std::uint32_t {
    shape,
    mix_start,  ///< its tint is the background of the picture that is mixed in
    mix_end,    ///< each channel of its tint is that picture's share
  };

  std::uint32_t sprite = 0;  ///< 1 + its index in `sprites()`, or 0 for a plain shape
  Rect area;                 ///< on the canvas, already clipped
  Point source;              ///< the sprite's pixel that lands on the area's corner
  Pixel tint;
  // How far the sprite is shifted right and down, in subpixel steps.
  std::uint32_t shift_x : 4 = 0;
  std::uint32_t shift_y : 4 = 0;
  Kind kind : 2 = Kind::shape;
  std::uint32_t is_opaque : 1 = 0;  ///< both the tint and the sprite are opaque
  std::uint32_t quad : 21 = 0;      ///< 1 + its index in `quads()`, or 0 if the item fills its area

  /// How the number of open mixes changes at this item.
  int mixes_opened() const { return kind == Kind::shape ? 0 : kind == Kind::mix_start ? 1 : -1; }
};

class DrawList {
 public:
  /// While a layer exists, it moves, clips and fades everything that is drawn. Layers nest.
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

  /// What is drawn while a mix exists is a second picture, with a background of its own. It is then
  /// mixed with all that was drawn before: a `share` of 0 gives the first picture, and 1 the
  /// second. Fading each item instead would let the background show through both. Mixes nest.
  class Mix {
   public:
    Mix(DrawList& list, double share);
    ~Mix();
    Mix(const Mix&) = delete;
    Mix& operator=(const Mix&) = delete;

   private:
    DrawList& list_;
    Pixel outer_background_;
    std::size_t start_;
    Pixel share_;
  };

  /// A point in the drawing of a frame, to which `rewind` can go back.
  struct Mark {
    Pixel background;
    std::size_t items;
  };

  DrawList() = default;
  /// Rebuilds a frame from its parts, after they were sent from another process.
  DrawList(Pixel background, std::vector<DrawItem> items, std::vector<Quad> quads,
           std::vector<Sprite> sprites);
  // A list can't be copied, since `number_of` relies on each list having its own `first_entry_`.
  DrawList(DrawList&&) = default;
  DrawList& operator=(DrawList&&) = default;

  /// Starts a frame on a transparent canvas.
  void clear(Size canvas);

  void set_background(Color color) { background_ = premultiplied(color); }
  /// Makes the background transparent, and those of the mixes too.
  void remove_background();

  void fill(Rect area, Color color, Blend blend = Blend::over);
  void draw(const Sprite& sprite, Point corner, Color tint = white, Blend blend = Blend::over) {
    add(&sprite, rect_at(corner, sprite.size()), {}, tint, blend);
  }
  /// Like `draw`, but at a fractional position, for smooth motion. It is slower and a bit blurred.
  void glide(const Sprite& sprite, Vec2 corner, Color tint = white, Blend blend = Blend::over);

  /// Fills any convex shape. Each pixel costs several times as much as with the functions above.
  void fill_quad(const Corners& shape, Color color, Blend blend = Blend::over) {
    add_quad(nullptr, shape, color, blend, false);
  }
  /// Rotates, scales or bends the sprite. The first frame that shrinks it to a new size takes
  /// longer, since a smaller copy is made; see `Levels`.
  void stretch(const Sprite& sprite, const Corners& shape, Color tint = white,
               Blend blend = Blend::over) {
    if (!sprite.empty()) add_quad(&sprite, shape, tint, blend, true);
  }
  /// Scales a sprite that is soft enough already, such as one resized for `Motion`.
  void stretch_as_it_is(const Sprite& sprite, Area area, Color tint = white) {
    if (sprite.empty()) return;
    add_quad(&sprite, rotated_rectangle(area.corner + area.size / 2, area.size, 0), tint,
             Blend::over, false);
  }

  /// Takes another list's background, and draws its items within the present layer. The other list
  /// must have no mix.
  void append(const DrawList& other);

  /// Exchanges frames with the other list. Each keeps the levels that it has made.
  void swap_frames(DrawList& other) {
    std::swap(*this, other);
    std::swap(levels_, other.levels_);
  }

  Mark mark() const { return {background_, items_.size()}; }

  /// Removes everything that was drawn since the mark was made.
  void rewind(Mark mark) {
    background_ = mark.background;
    items_.resize(mark.items);
  }

  /// Reserves memory for that many items and quads.
  void reserve(std::size_t items, std::size_t quads = 0) {
    items_.reserve(items);
    quads_.reserve(quads);
    sprites_.reserve(items);
  }

  Size canvas() const { return canvas_; }
  Pixel background() const { return background_; }
  std::span<const DrawItem> items() const { return items_; }

  std::span<const Quad> quads() const { return quads_; }
  std::span<const Sprite> sprites() const { return sprites_; }
  /// Returns null for a plain shape.
  const Sprite* sprite_of(const DrawItem& item) const {
    return item.sprite == 0 ? nullptr : &sprites_[item.sprite - 1];
  }
  /// The item must have a quad.
  const Quad& quad_of(const DrawItem& item) const { return quads_[item.quad - 1]; }

  /// Whether nothing that was drawn before the item can be seen in any pixel of the area.
  bool hides(const DrawItem& item, Rect area) const {
    return item.is_opaque != 0 && contains(item.area, area) && has_no_edge_in(item, area);
  }

  /// Items, or lists, that draw the same things in the same order have the same hash.
  std::uint64_t hash(const DrawItem& item) const;
  std::uint64_t hash() const;

 private:
  friend class Rotator;

  // This is defined in the header, because scenes call it thousands of times a frame.
  void add(const Sprite* sprite, Rect area, Point shift, Color tint, Blend blend) {
    const Rect whole = rect_at(area.corner() + origin_, area.size());
    const Rect seen = intersection(whole, clip_);
    const std::uint8_t opacity = multiply(tint.a, opacity_);
    if (seen.empty() || opacity == 0) return;
    const std::uint32_t number = sprite == nullptr ? 0 : number_of(*sprite);
    DrawItem& item = items_.emplace_back();
    item.sprite = number;
    item.area = seen;
    item.source = seen.corner() - whole.corner();
    item.tint = {multiply(tint.b, opacity), multiply(tint.g, opacity), multiply(tint.r, opacity),
                 blend == Blend::add ? std::uint8_t{0} : opacity};
    item.shift_x = shift.x & (DrawItem::subpixel_steps - 1);
    item.shift_y = shift.y & (DrawItem::subpixel_steps - 1);
    item.is_opaque = (sprite == nullptr || sprite->is_opaque()) && item.tint.a == 255;
  }
  /// Returns 1 + the sprite's index in `sprites_`, adding the sprite if it is missing. To avoid a
  /// search, each sprite remembers the frame in which it was last drawn, and its index there.
  std::uint32_t number_of(const Sprite& sprite) {
    const std::uint64_t index =
        sprite.shared_->last_entry.load(std::memory_order_relaxed) - first_entry_;
    return index < sprites_.size() ? static_cast<std::uint32_t>(index + 1) : keep(sprite);
  }
  std::uint32_t keep(const Sprite& sprite);

  void add_quad(const Sprite* sprite, Corners shape, Color tint, Blend blend, bool uses_levels);
  void add_mix_item(DrawItem::Kind kind, Pixel tint);
  bool has_no_edge_in(const DrawItem& item, Rect area) const;

  Size canvas_;
  Pixel background_;
  std::vector<DrawItem> items_;
  std::vector<Quad> quads_;
  std::vector<Sprite> sprites_;
  Levels levels_;
  std::uint64_t first_entry_ = 0;  ///< unique to this frame; `number_of` counts up from it
  Rect clip_;
  Point origin_;
  std::uint8_t opacity_ = 255;
};

/// Hashes the fields independently and sums them, which is several times faster than `hash_of`.
inline std::uint64_t DrawList::hash(const DrawItem& item) const {
  const auto part = [](int low, int high, std::uint64_t factor) {
    const std::uint64_t product =
        (static_cast<std::uint32_t>(low) | static_cast<std::uint64_t>(high) << 32) * factor;
    return product ^ (product >> 32);
  };
  return scramble(
      (item.sprite == 0 ? 0 : sprite_of(item)->id()) + (item.quad == 0 ? 0 : quad_of(item).hash()) +
      part(item.area.x, item.area.y, 0xd6e8feb86659fd93) +
      part(item.area.width, item.area.height, 0xa0761d6478bd642f) +
      part(item.source.x, item.source.y, 0xe7037ed1a0b428db) +
      part(std::bit_cast<int>(item.tint),
           static_cast<int>(item.kind) << 8 | item.shift_y << 4 | item.shift_x, golden_gamma));
}

/// These two centre the sprite on `centre`. Only `draw_centred` rounds to whole pixels.
inline void draw_centred(DrawList& list, const Sprite& sprite, Vec2 centre, Color tint,
                         Blend blend) {
  list.draw(sprite, round_to_point(centre - to_vec2(sprite.size()) / 2), tint, blend);
}

inline void glide_centred(DrawList& list, const Sprite& sprite, Vec2 centre, Color tint,
                          Blend blend) {
  list.glide(sprite, centre - to_vec2(sprite.size()) / 2, tint, blend);
}

}  // namespace lull
