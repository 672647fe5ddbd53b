#include "app/script/sprites.hpp"

#include <utility>

#include "app/art/image/image.hpp"
#include "engine/draw/resizing.hpp"

namespace lull::script {
namespace {

constexpr double longest_baked_px = 8000;

/// Makes a `Recipe::bake` from a function that takes a density (pixels per logical pixel) and
/// returns the sprite's bitmap.
template <typename Bake>
auto by_density(Bake bake) {
  return [bake](double scale, int halvings) { return Baked(bake(std::ldexp(scale, -halvings))); };
}

Picture read_picture(const std::string& file, int longest_px) {
  Warnings unheard(nullptr);  // the only warnings are about animation, which is not used here
  return load_image({file, false, longest_px, false}, unheard);
}

}  // namespace

Bakes::Bakes(SpriteMemory total, std::size_t own_bytes, double display_scale)
    : memory(std::move(total)), bytes(own_bytes), scale(display_scale) {
  *memory += bytes;
}

std::size_t Recipe::bytes(double scale) const {
  constexpr std::size_t bookkeeping = 512;
  return bookkeeping + own_bytes +
         static_cast<std::size_t>((reach.x * scale + 2) * (reach.y * scale + 2)) * sizeof(Pixel);
}

ScriptSprite::ScriptSprite(Recipe recipe, SpriteMemory memory, double scale)
    : recipe_(std::move(recipe)),
      bakes_(std::make_shared<Bakes>(std::move(memory), recipe_.bytes(scale), scale)) {}

const std::shared_ptr<Bakes>& ScriptSprite::bakes(double scale) {
  if (bakes_->scale != scale)
    bakes_ = std::make_shared<Bakes>(bakes_->memory, recipe_.bytes(scale), scale);
  return bakes_;
}

int ScriptSprite::halvings_for(double scale, double share) const {
  const Vec2 reach = (whole ? whole->recipe_ : recipe_).reach;
  double longest_px = std::max(reach.x, reach.y) * scale;
  int halvings = 0;
  for (; halvings + 1 < Bakes::sizes &&
         (longest_px > longest_baked_px || (share <= 0.5 && longest_px > 8));
       ++halvings) {
    longest_px /= 2;
    share *= 2;
  }
  return halvings;
}

const Baked& ScriptSprite::baked(double scale, int halvings) {
  auto& baked = bakes(scale)->by_halvings[halvings];
  if (!baked) baked = std::make_unique<const Baked>(recipe_.bake(scale, halvings));
  return *baked;
}

Recipe disc_recipe(double radius) {
  return {{2 * radius, 2 * radius},
          by_density([radius](double density) { return disc(2 * radius * density); }),
          true};
}

Recipe glow_recipe(double radius) {
  const Vec2 size{2 * radius, 2 * radius};
  return {size,
          by_density([size](double density) { return soft_light(round_to_size(size * density)); }),
          true};
}

Recipe rounded_recipe(Vec2 size, double radius) {
  return {size, by_density([size, radius](double density) {
            return rounded_rectangle(round_to_size(size * density), radius * density);
          })};
}

Recipe crop_recipe(std::shared_ptr<ScriptSprite> whole, Vec2 origin, Vec2 size) {
  const Vec2 whole_size = whole->recipe().size;
  const bool glides = whole->recipe().glides;
  const auto bake = [whole = std::move(whole), whole_size, origin, size](double scale,
                                                                         int halvings) {
    const Baked& source = whole->baked(scale, halvings);
    // Rounding the edges instead of the size makes adjacent crops meet with no gap or overlap.
    const auto to_pixels = [&](Vec2 p) {
      return round_to_point({p.x * source.box.x / std::max(1e-9, whole_size.x),
                             p.y * source.box.y / std::max(1e-9, whole_size.y)});
    };
    const Point from = to_pixels(origin);
    const Point span = to_pixels(origin + size) - from;
    return Baked(cropped(source.sprite.bordered(),
                         rect_at(from - source.corner + Point{1, 1}, {span.x, span.y})));
  };
  return {size, bake, glides};
}

Recipe image_recipe(const std::string& file, std::optional<double> height) {
  const auto picture = std::make_shared<const Picture>(read_picture(file, 0));
  const Vec2 own = to_vec2(picture->size);
  const Vec2 size = height ? own * (*height / own.y) : own;
  Recipe recipe{size, by_density([file, picture, size](double density) {
                  const Size pixels = round_to_size(size * density);
                  const Bitmap& kept = picture->frames[0].bitmap;
                  if (kept.width() >= std::min(pixels.width, picture->size.width))
                    return resized(kept, pixels);
                  const int longest_px = std::max(pixels.width, pixels.height);
                  return resized(read_picture(file, longest_px).frames[0].bitmap, pixels);
                })};
  recipe.own_bytes = picture->frames[0].bitmap.cells().size_bytes();
  return recipe;
}

}  // namespace lull::script
