#include "engine/draw/rotation.hpp"

#include <utility>

namespace lull {
namespace {

/// Turns an item a quarter clockwise. The heights are those of its canvas and of its sprite.
void turn_right(DrawItem& item, int canvas_height, int sprite_height) {
  const Rect area = item.area;
  item.area = {canvas_height - area.bottom(), area.x, area.height, area.width};
  if (item.sprite == 0 || item.quad != 0) return;
  // A shift down becomes one to the left. That is a step of a whole pixel, and a shift back.
  const std::uint32_t down = item.shift_y;
  const int height = sprite_height + (down > 0 ? 1 : 0);
  item.source = {height - item.source.y - area.height, item.source.x};
  item.shift_y = item.shift_x;
  item.shift_x = (DrawItem::subpixel_steps - down) & (DrawItem::subpixel_steps - 1);
}

/// The corners move on by one, since the sprite's top left becomes its turned copy's top right.
Corners turned_right(const Corners& shape, int canvas_height) {
  Corners turned;
  for (std::size_t i = 0; i < shape.size(); ++i)
    turned[(i + 1) % shape.size()] = {canvas_height - shape[i].y, shape[i].x};
  return turned;
}

Bitmap turned_bitmap(const Bitmap& bitmap, Rotation rotation) {
  const int right = bitmap.width() - 1;
  const int bottom = bitmap.height() - 1;
  Bitmap turned(rotated(bitmap.size(), rotation));
  // In bands, so that the rows that are read stay in the cache.
  constexpr int band = 32;
  for (int first = 0; first < turned.width(); first += band) {
    for (int y = 0; y < turned.height(); ++y) {
      for (int x = first; x < std::min(first + band, turned.width()); ++x) {
        turned.at(x, y) = rotation == Rotation::right  ? bitmap.at(y, bottom - x)
                          : rotation == Rotation::left ? bitmap.at(right - y, x)
                                                       : bitmap.at(right - x, bottom - y);
      }
    }
  }
  return turned;
}

}  // namespace

void Rotator::rotate(DrawList& list, Rotation rotation) {
  if (std::exchange(rotation_, rotation) != rotation) copies_.clear();
  if (rotation == Rotation::none) return;
  std::erase_if(copies_, [](const auto& entry) { return entry.second.original.expired(); });

  const auto height_after = [](Size size, int turns) {
    return rotated(size, static_cast<Rotation>(turns)).height;
  };
  const int turns = static_cast<int>(rotation);
  for (DrawItem& item : list.items_) {
    const Size sprite = item.sprite == 0 ? Size{} : list.sprite_of(item)->size();
    for (int i = 0; i < turns; ++i)
      turn_right(item, height_after(list.canvas_, i), height_after(sprite, i));
  }
  for (Quad& quad : list.quads_) {
    Corners shape = quad.corners();
    for (int i = 0; i < turns; ++i) shape = turned_right(shape, height_after(list.canvas_, i));
    quad = Quad(shape);
  }
  for (Sprite& sprite : list.sprites_) sprite = copy_of(sprite);
  list.canvas_ = rotated(list.canvas_, rotation);
}

const Sprite& Rotator::copy_of(const Sprite& sprite) {
  const auto [found, is_new] = copies_.try_emplace(sprite.id());
  if (is_new) {
    found->second = {sprite.lifetime(),
                     sprite.with_pixels(turned_bitmap(sprite.bordered(), rotation_))};
  }
  return found->second.sprite;
}

}  // namespace lull
