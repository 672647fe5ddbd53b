#include "app/paint/atlas.hpp"

namespace lull {
namespace {

constexpr int page_side = 2048;
constexpr int longest_shared_side = page_side / 2;
constexpr std::size_t spare_pages = 2;

}  // namespace

Atlas::Place Atlas::place(const Sprite& sprite) {
  if (const auto known = places_.find(sprite.id()); known != places_.end()) return known->second;

  const Bitmap& bitmap = sprite.bordered();
  if (std::max(bitmap.width(), bitmap.height()) > longest_shared_side) {
    OwnTexture& own = own_textures_[sprite.id()];
    if (!own.texture) {
      own.texture = device_->make_texture(bitmap.size());
      own.texture->upload({}, bitmap);
    }
    own.sprite = sprite.lifetime();
    return {own.texture.get(), {1, 1}, bitmap.size()};
  }
  Page& page = page_with_room(bitmap.size());
  const Point corner{page.shelf.right(), page.shelf.y};
  page.shelf.width += bitmap.width();
  page.shelf.height = std::max(page.shelf.height, bitmap.height());
  page.texture->upload(corner, bitmap);
  return places_[sprite.id()] = {page.texture.get(), corner + Point{1, 1}, page.size};
}

void Atlas::collect() {
  std::erase_if(own_textures_, [](const auto& entry) { return entry.second.sprite.expired(); });
  if (pages_needed_ == 0) pages_needed_ = pages_.size();
  if (pages_.size() > pages_needed_ + spare_pages) clear();
}

void Atlas::clear() {
  places_.clear();
  own_textures_.clear();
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
  const Size page_size{page_side, page_side};
  pages_.push_back({device_->make_texture(page_size), page_size, {}});
  return pages_.back();
}

}  // namespace lull
