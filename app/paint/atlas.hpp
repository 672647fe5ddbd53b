// Packs sprites into a few large textures, called pages, so that the GPU can draw a frame in a few
// calls. A large sprite gets a texture of its own, which is freed after the sprite is.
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

  /// Returns where the sprite is, after uploading it if it is new.
  Place place(const Sprite& sprite);

  /// Frees unused textures; call it between frames. Small sprites are never removed one by one.
  /// Instead the atlas is emptied once it has several pages more than its first frame needed.
  void collect();
  void clear();

 private:
  /// A page is filled from the top left, in rows of sprites. `shelf` is the used part of the last
  /// row.
  struct Page {
    std::unique_ptr<Texture> texture;
    Size size;
    Rect shelf;
  };

  struct OwnTexture {
    std::unique_ptr<Texture> texture;
    std::weak_ptr<const void> sprite;
  };

  Page& page_with_room(Size size);

  GpuDevice* device_;
  std::vector<Page> pages_;
  std::unordered_map<std::uint64_t, OwnTexture> own_textures_;  ///< by the sprite's id
  std::size_t pages_needed_ = 0;
  std::unordered_map<std::uint64_t, Place> places_;
};

}  // namespace lull
