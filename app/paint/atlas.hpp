// Packs sprites into a few large textures, called pages, so that the GPU can draw a frame in a few
// calls. A large sprite gets a texture of its own, which is freed once the sprite is destroyed.
#pragma once

#include <unordered_map>
#include <vector>

#include "app/paint/gpu_device.hpp"
#include "engine/draw/sprite.hpp"

namespace lull {

class Atlas {
 public:
  struct Place {
    Texture* texture = nullptr;
    Point corner;  ///< the sprite's top left pixel, inside its border
    Size page;
  };

  explicit Atlas(GpuDevice& device) : device_(&device) {}

  /// Returns the sprite's place in a texture. A sprite that is new to the atlas is uploaded first.
  Place place(const Sprite& sprite) {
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
    return places_[sprite.id()] = {page.texture.get(), corner + Point{1, 1}, page_size};
  }

  /// Frees unused textures; call it between frames. Small sprites are never removed one by one.
  /// Instead the atlas is emptied once it has several pages more than its first frame needed.
  void collect() {
    std::erase_if(own_textures_, [](const auto& entry) { return entry.second.sprite.expired(); });
    if (pages_needed_ == 0) pages_needed_ = pages_.size();
    if (pages_.size() > pages_needed_ + spare_pages) clear();
  }

  void clear() {
    places_.clear();
    own_textures_.clear();
    pages_.clear();
    pages_needed_ = 0;
  }

 private:
  static constexpr int page_side = 2048;
  static constexpr Size page_size{page_side, page_side};
  static constexpr int longest_shared_side = page_side / 2;
  static constexpr std::size_t spare_pages = 2;

  /// A page is filled from the top left, in rows of sprites. `shelf` is the used part of the last
  /// row.
  struct Page {
    std::unique_ptr<Texture> texture;
    Rect shelf;
  };

  struct OwnTexture {
    std::unique_ptr<Texture> texture;
    std::weak_ptr<const void> sprite;
  };

  Page& page_with_room(Size size) {
    for (Page& page : pages_) {
      const auto fits = [&](Point at) {
        return at.x + size.width <= page_side && at.y + size.height <= page_side;
      };
      if (fits({page.shelf.right(), page.shelf.y})) return page;
      if (fits({0, page.shelf.bottom()})) {
        page.shelf = {0, page.shelf.bottom(), 0, 0};
        return page;
      }
    }
    pages_.push_back({device_->make_texture(page_size), {}});
    return pages_.back();
  }

  GpuDevice* device_;
  std::vector<Page> pages_;
  std::unordered_map<std::uint64_t, OwnTexture> own_textures_;  ///< by the sprite's id
  std::size_t pages_needed_ = 0;
  std::unordered_map<std::uint64_t, Place> places_;
};

}  // namespace lull
