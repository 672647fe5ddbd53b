// Paints draw lists as batches of triangles: one draw call for each run of items on one texture.
#pragma once

#include <vector>

#include "app/paint/atlas.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

class GpuPainter {
 public:
  explicit GpuPainter(GpuDevice& device);

  /// Paints into the device's back buffer. Returns the number of draw calls.
  int paint(const DrawList& list);

  /// The textures were lost.
  void forget() { atlas_.clear(); }

 private:
  void add_upright(const DrawItem& item, const Atlas::Place& place);
  void add_quad(const DrawList& list, const DrawItem& item, const Atlas::Place& place);
  void flush(Texture* texture);

  GpuDevice* device_;
  Atlas atlas_;
  Sprite solid_;  ///< plain shapes sample its middle, so that they batch with sprites
  std::vector<Vertex> vertices_;  ///< in fours, each of which makes two triangles
  std::vector<std::uint16_t> indices_;
};

}  // namespace lull
