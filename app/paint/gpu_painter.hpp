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
  void forget();

 private:
  void paint_once(const DrawList& list);
  void add_shape(const DrawList& list, const DrawItem& item);
  void add_upright(const DrawItem& item, Rect source, const Atlas::Place& place);
  void add_quad(const DrawList& list, const DrawItem& item, Rect piece);
  void start_mix(const DrawItem& item);
  void end_mix(const DrawItem& item);
  void choose_target();
  Atlas::Place use(const Atlas::Place& place);
  void flush();

  GpuDevice* device_;
  Atlas atlas_;
  /// A white sprite that textures shapes of one colour, so they can share draw calls with sprites.
  Sprite solid_;
  Size canvas_;
  /// A mix's second picture is drawn into a texture. There is one for each depth of nesting.
  std::vector<std::unique_ptr<Texture>> mix_targets_;
  Size mix_size_;  ///< the canvas's size, unless no texture can be that large
  std::size_t open_mixes_ = 0;
  Texture* texture_ = nullptr;  ///< the one that `vertices_` refer to
  int batches_ = 0;
  std::vector<Vertex> vertices_;  ///< in fours, each of which makes two triangles
  std::vector<std::uint16_t> indices_;
};

}  // namespace lull
