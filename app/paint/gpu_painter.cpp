#include "app/paint/gpu_painter.hpp"

#include "app/paint/quad_mesh.hpp"

namespace lull {
namespace {

constexpr Vec2 middle_of_solid{1.5, 1.5};
/// OpenGL ES 2 has only indices of 16 bits.
constexpr std::size_t most_vertices_in_a_call = 1 << 16;

/// `texel` is a position in the sprite, in pixels from the sprite's own top left corner.
Vertex vertex_of(Vec2 at, Pixel tint, Vec2 texel, const Atlas::Place& place) {
  return {{static_cast<float>(at.x), static_cast<float>(at.y)},
          {tint.r, tint.g, tint.b, tint.a},
          {static_cast<float>((place.corner.x + texel.x) / place.page.width),
           static_cast<float>((place.corner.y + texel.y) / place.page.height)}};
}

}  // namespace

GpuPainter::GpuPainter(GpuDevice& device)
    : device_(&device),
      atlas_(device),
      solid_(generate({3, 3}, [](int, int) { return white_pixel(1); })) {}

int GpuPainter::paint(const DrawList& list) {
  device_->clear(list.canvas(), list.background());
  atlas_.collect();
  vertices_.clear();
  int calls = 0;
  Texture* texture = nullptr;
  for (const DrawItem& item : list.items()) {
    const Atlas::Place place = atlas_.place(item.sprite == 0 ? solid_ : *list.sprite_of(item));
    if (place.texture != texture) {
      flush(texture);
      texture = place.texture;
      ++calls;
    }
    if (item.quad == 0) {
      add_upright(item, place);
    } else {
      add_quad(list, item, place);
    }
  }
  flush(texture);
  return calls;
}

void GpuPainter::add_upright(const DrawItem& item, const Atlas::Place& place) {
  const Vec2 shift = Vec2{static_cast<double>(item.shift_x), static_cast<double>(item.shift_y)} /
                     DrawItem::subpixel_steps;
  const Size size = item.area.size();
  for (const Point corner :
       {Point{0, 0}, {size.width, 0}, {0, size.height}, {size.width, size.height}}) {
    const Vec2 texel = item.sprite == 0 ? middle_of_solid : to_vec2(item.source + corner) - shift;
    vertices_.push_back(vertex_of(to_vec2(item.area.corner() + corner), item.tint, texel, place));
  }
}

void GpuPainter::add_quad(const DrawList& list, const DrawItem& item, const Atlas::Place& place) {
  const Quad& quad = list.quad_of(item);
  const Size sprite = item.sprite == 0 ? Size{} : list.sprite_of(item)->size();
  const auto vertex_at = [&](Vec2 p) {
    const Pixel tint = between({}, item.tint, round_to_int(256 * quad.coverage_at(p)));
    const Vec2 texel =
        item.sprite == 0 ? middle_of_solid : texel_at(quad.place_in_square(p), sprite);
    return vertex_of(p, tint, texel, place);
  };
  const auto add_fan = [&](std::span<const Vec2> piece) {
    const Vertex hub = vertex_at(piece[0]);
    for (std::size_t i = 1; i + 1 < piece.size(); i += 2) {
      vertices_.insert(vertices_.end(), {vertex_at(piece[i]), hub, vertex_at(piece[i + 1]),
                                         vertex_at(piece[std::min(i + 2, piece.size() - 1)])});
    }
  };
  for_each_piece(quad, item.area, sprite, std::cref(add_fan));
}

void GpuPainter::flush(Texture* texture) {
  for (std::span<const Vertex> rest = vertices_; !rest.empty();) {
    const std::size_t count = std::min(rest.size(), most_vertices_in_a_call);
    for (std::size_t first = indices_.size() / 6 * 4; first < count; first += 4) {
      for (const int corner : {0, 1, 2, 2, 1, 3})
        indices_.push_back(static_cast<std::uint16_t>(first + corner));
    }
    texture->draw(rest.first(count), std::span(indices_).first(count / 4 * 6));
    rest = rest.subspan(count);
  }
  vertices_.clear();
}

}  // namespace lull
