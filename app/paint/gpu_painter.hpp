// Paints draw lists as batches of triangles. Consecutive items on one texture share a draw call.
#pragma once

#include <vector>

#include "app/paint/atlas.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

class GpuPainter {
 public:
  explicit GpuPainter(GpuDevice& device);

  /// Paints into the device's back buffer. Returns the number of batches, each on one texture.
  int paint(const DrawList& list);

  /// Call it when the device has lost its textures, so that the sprites are uploaded again.
  void forget() { atlas_.clear(); }

 private:
  void add_upright(const DrawItem& item, const Atlas::Place& place);
  void add_quad(const DrawList& list, const DrawItem& item, const Atlas::Place& place);
  void flush(Texture* texture);

  GpuDevice* device_;
  Atlas atlas_;
  /// A white sprite that textures shapes of one colour, so they can share draw calls with sprites.
  Sprite solid_;
  std::vector<Vertex> vertices_;  ///< in fours, each of which makes two triangles
  std::vector<std::uint16_t> indices_;
};

}  // namespace lull
