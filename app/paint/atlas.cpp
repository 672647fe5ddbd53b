#include "app/paint/atlas.hpp"

#include "engine/core/hash.hpp"

namespace lull {

Atlas::Atlas(GpuDevice& device)
    : device_(&device),
      longest_side_(device.longest_texture_side()),
      page_side_(std::min(2048, longest_side_)) {}

Atlas::Place Atlas::place(const Sprite& sprite, Point piece) {
  const Bitmap& bitmap = sprite.bordered();
  if (sprite.stands_alone() || std::max(bitmap.width(), bitmap.height()) > page_side_)
    return place_alone(sprite, piece);
  auto found = packed_.find(sprite.id());
  if (found == packed_.end()) found = packed_.emplace(sprite.id(), pack(bitmap)).first;
  Packed& packed = found->second;
  if (packed.last_frame != frame_) packed.page->pixels_drawn += bitmap.width() * bitmap.height();
  packed.last_frame = frame_;
  return {packed.page->texture.get(), packed.corner + Point{1, 1}, {page_side_, page_side_}};
}

void Atlas::collect() {
  spare_.clear();
  for (auto& [key, alone] : alone_) {
    if (alone.sprite.expired() && alone.texture) spare_.push_back(std::move(alone));
  }
  std::erase_if(alone_, [](const auto& entry) { return !entry.second.texture; });
  drop_spare_pages();
  for (Page& page : pages_) page.pixels_drawn = 0;
  ++frame_;
}

void Atlas::clear() {
  packed_.clear();
  pages_.clear();
  alone_.clear();
  spare_.clear();
}

Atlas::Packed Atlas::pack(const Bitmap& bitmap) {
  Page& page = page_with_room(bitmap.size());
  const Point corner{page.shelf.right(), page.shelf.y};
  page.shelf.width += bitmap.width();
  page.shelf.height = std::max(page.shelf.height, bitmap.height());
  page.texture->upload(corner, bitmap);
  return {&page, corner};
}

Atlas::Page& Atlas::page_with_room(Size size) {
  const auto fits = [&](Point at) {
    return at.x + size.width <= page_side_ && at.y + size.height <= page_side_;
  };
  for (Page& page : pages_) {
    if (fits({page.shelf.right(), page.shelf.y})) return page;
    if (fits({0, page.shelf.bottom()})) {
      page.shelf = {0, page.shelf.bottom(), 0, 0};
      return page;
    }
  }
  pages_.push_back({device_->make_texture({page_side_, page_side_})});
  return pages_.back();
}

Atlas::Place Atlas::place_alone(const Sprite& sprite, Point piece) {
  Alone& alone = alone_[hash_of(sprite.id(), piece.x, piece.y)];
  if (!alone.texture) {
    const Bitmap& whole = sprite.bordered();
    const Rect part =
        intersection(rect_at(piece, {longest_side_, longest_side_}), rect_at({}, whole.size()));
    if (const auto spare = std::ranges::find(spare_, part.size(), &Alone::size);
        spare != spare_.end()) {
      alone = std::move(*spare);
      spare_.erase(spare);
    } else {
      alone = {device_->make_texture(part.size()), part.size()};
    }
    part.size() == whole.size() ? alone.texture->upload({}, whole)
                                : alone.texture->upload({}, cropped(whole, part));
  }
  alone.sprite = sprite.lifetime();
  return {alone.texture.get(), Point{1, 1} - piece, alone.size};
}

/// Sprites are never taken out of a page one by one. Instead, once there are far more pages than
/// the last frame needed, the full pages that it used least are dropped.
void Atlas::drop_spare_pages() {
  double needed = 0;
  for (const Page& page : pages_) needed += page.pixels_drawn / (1.0 * page_side_ * page_side_);
  while (static_cast<double>(pages_.size()) > 2 * needed + 3) {
    const auto least =
        std::ranges::min_element(pages_.begin(), std::prev(pages_.end()), {}, &Page::pixels_drawn);
    std::erase_if(packed_, [&](const auto& entry) { return entry.second.page == &*least; });
    pages_.erase(least);
  }
}

}  // namespace lull
