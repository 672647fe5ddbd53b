// Keeps sprites in the GPU's textures. Most are packed into a few large ones, called pages, so that
// a frame takes few draw calls. A sprite that stands alone has a texture of its own. One that is
// too large for any texture is cut into pieces.
#pragma once

#include <list>
#include <unordered_map>
#include <vector>

#include "app/paint/gpu_device.hpp"
#include "engine/draw/sprite.hpp"

namespace lull {

class Atlas {
 public:
  struct Place {
    Texture* texture = nullptr;
    Point corner;  ///< where the sprite's top left pixel is, or would be, in the texture
    Size size;     ///< of the texture
  };

  explicit Atlas(GpuDevice& device);

  /// A sprite is cut into squares of this side, counted from its top left.
  int piece_side() const { return longest_side_ - 2; }
  /// Returns the place of the sprite's piece that starts at that pixel, which is first uploaded if
  /// it is new. The pixels around a piece are in its texture too.
  Place place(const Sprite& sprite, Point piece = {});

  /// Frees what is no longer needed. Call it between frames.
  void collect();
  void clear();

 private:
  /// A page is filled from the top left, in rows of sprites.
  struct Page {
    std::unique_ptr<Texture> texture;
    Rect shelf{};          ///< the used part of the last row
    int pixels_drawn = 0;  ///< the area of those of its sprites that this frame has drawn
  };

  struct Packed {
    Page* page;
    Point corner;
    std::uint64_t last_frame = 0;
  };

  struct Alone {
    std::unique_ptr<Texture> texture;
    Size size;
    std::weak_ptr<const void> sprite{};
  };

  Packed pack(const Bitmap& bitmap);
  Page& page_with_room(Size size);
  Place place_alone(const Sprite& sprite, Point piece);
  void drop_spare_pages();

  GpuDevice* device_;
  int longest_side_;
  int page_side_;
  std::uint64_t frame_ = 1;
  std::list<Page> pages_;
  std::unordered_map<std::uint64_t, Packed> packed_;  ///< by the sprite's id
  std::unordered_map<std::uint64_t, Alone> alone_;  ///< by a hash of the sprite's id and the piece
  /// Textures whose sprites have just gone. The next frame of a moving picture can reuse one.
  std::vector<Alone> spare_;
};

}  // namespace lull
