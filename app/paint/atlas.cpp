#include "app/paint/atlas.hpp"

namespace lull {
namespace {

constexpr int page_side = 2048;
constexpr std::size_t spare_pages = 2;

/// The one rule of `DrawItem`.
SDL_BlendMode premultiplied_blend() {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                    SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                    SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

}  // namespace

Atlas::Place Atlas::place(const Sprite& sprite) {
  if (const auto known = places_.find(sprite.id()); known != places_.end()) return known->second;

  const Bitmap& bitmap = sprite.bordered();
  Page& page = page_with_room(bitmap.size());
  const SDL_Rect area = sdl::rect(rect_at({page.shelf.right(), page.shelf.y}, bitmap.size()));
  page.shelf.width += bitmap.width();
  page.shelf.height = std::max(page.shelf.height, bitmap.height());
  sdl::check(SDL_UpdateTexture(page.texture.get(), &area, bitmap.cells().data(),
                               bitmap.width() * static_cast<int>(sizeof(Pixel))),
             "upload a sprite");
  return places_[sprite.id()] = {page.texture.get(), {area.x + 1, area.y + 1}, page.size};
}

void Atlas::collect() {
  if (pages_needed_ == 0) pages_needed_ = pages_.size();
  if (pages_.size() > pages_needed_ + spare_pages) clear();
}

void Atlas::clear() {
  places_.clear();
  pages_.clear();
  pages_needed_ = 0;
}

Atlas::Page& Atlas::page_with_room(Size size) {
  for (Page& page : pages_) {
    const auto fits = [&](Point at) {
      return at.x + size.width <= page.size.width && at.y + size.height <= page.size.height;
    };
    if (fits({page.shelf.right(), page.shelf.y})) return page;
    if (fits({0, page.shelf.bottom()})) {
      page.shelf = {0, page.shelf.bottom(), 0, 0};
      return page;
    }
  }
  const Size page_size{std::max(page_side, size.width), std::max(page_side, size.height)};
  sdl::Texture texture(
      sdl::check(SDL_CreateTexture(renderer_, sdl::pixel_format, SDL_TEXTUREACCESS_STATIC,
                                   page_size.width, page_size.height),
                 "make a texture"));
  sdl::check(SDL_SetTextureBlendMode(texture.get(), premultiplied_blend()), "blend on this GPU");
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  pages_.push_back({std::move(texture), page_size, {}});
  return pages_.back();
}

}  // namespace lull
