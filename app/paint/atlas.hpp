// Packs sprites into a few large textures, so that the GPU can draw a frame in a few calls.
// A large sprite gets a texture of its own, which goes when the sprite does.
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
    Point corner;  ///< of the sprite's first pixel, inside its border
    Size page;
  };

  explicit Atlas(GpuDevice& device) : device_(&device) {}

  /// Uploads the sprite if it is new.
  Place place(const Sprite& sprite);

  /// Call between frames. Small sprites are never removed singly; instead the atlas starts afresh
  /// once it has grown well beyond what a frame needed after the last fresh start.
  void collect();
  void clear();

 private:
  /// Filled in shelves, from the top left.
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
