#include "app/paint/gpu_painter.hpp"

#include <stdexcept>

#include "app/paint/quad_mesh.hpp"

namespace lull {
namespace {

constexpr Vec2 middle_of_solid{1.5, 1.5};
/// OpenGL ES 2 has only indices of 16 bits.
constexpr std::size_t most_vertices_in_a_call = 1 << 16;

/// `texel` is a position in the sprite, in pixels from the sprite's own top left corner.
Vertex vertex_of(Vec2 at, Pixel tint, Vec2 texel, const Atlas::Place& place) {
  // At the tip of a triangle the position may be in another piece, which SDL would refuse.
  const auto share = [](double pixels, int length) {
    return std::clamp(static_cast<float>(pixels / length), 0.0F, 1.0F);
  };
  return {{static_cast<float>(at.x), static_cast<float>(at.y)},
          {tint.r, tint.g, tint.b, tint.a},
          {share(place.corner.x + texel.x, place.size.width),
           share(place.corner.y + texel.y, place.size.height)}};
}

/// In the order of a rectangle's four vertices.
std::array<Point, 4> corners_of(Rect area) {
  return {{area.corner(),
           {area.right(), area.y},
           {area.x, area.bottom()},
           {area.right(), area.bottom()}}};
}

/// Returns the items from the last one that hides the whole canvas.
std::span<const DrawItem> visible_items(const DrawList& list) {
  std::span<const DrawItem> visible = list.items();
  int open_mixes = 0;
  for (const DrawItem& item : list.items()) {
    open_mixes += item.mixes_opened();
    if (open_mixes == 0 && list.hides(item, rect_at({}, list.canvas())))
      visible = list.items().subspan(&item - list.items().data());
  }
  return visible;
}

}  // namespace

GpuPainter::GpuPainter(GpuDevice& device)
    : device_(&device),
      atlas_(device),
      solid_(generate({3, 3}, [](int, int) { return white_pixel(1); })) {}

int GpuPainter::paint(const DrawList& list) {
  try {
    paint_once(list);
  } catch (const std::runtime_error&) {
    forget();  // the device may only have run out of memory
    paint_once(list);
  }
  return batches_;
}

void GpuPainter::forget() {
  atlas_.clear();
  mix_targets_.clear();
}

void GpuPainter::paint_once(const DrawList& list) {
  const bool has_mix = std::ranges::count(list.items(), 1, &DrawItem::mixes_opened) > 0;
  if (!has_mix || list.canvas() != canvas_) mix_targets_.clear();
  canvas_ = list.canvas();
  atlas_.collect();
  vertices_.clear();
  open_mixes_ = 0;
  batches_ = 0;
  choose_target();
  device_->clear(list.background());
  for (const DrawItem& item : visible_items(list)) {
    if (item.kind == DrawItem::Kind::shape) add_shape(list, item);
    if (item.kind == DrawItem::Kind::mix_start) start_mix(item);
    if (item.kind == DrawItem::Kind::mix_end) end_mix(item);
  }
  flush();
}

void GpuPainter::add_shape(const DrawList& list, const DrawItem& item) {
  const Rect source = rect_at(item.source, item.area.size());
  const Sprite* const sprite = list.sprite_of(item);
  if (sprite == nullptr)
    return item.quad == 0 ? add_upright(item, source, use(atlas_.place(solid_)))
                          : add_quad(list, item, {});

  const int side = atlas_.piece_side();
  const auto [width, height] = sprite->size();
  for (int y = 0; y < height; y += side) {
    for (int x = 0; x < width; x += side) {
      // A shifted sprite reaches one pixel further, so the last piece each way is longer.
      const Rect piece{x, y, x + side < width ? side : side + 1,
                       y + side < height ? side : side + 1};
      if (item.quad != 0) {
        add_quad(list, item, piece);
      } else if (const Rect part = intersection(source, piece); !part.empty()) {
        add_upright(item, part, use(atlas_.place(*sprite, piece.corner())));
      }
    }
  }
}

/// Adds the part of the item that shows those pixels of its sprite.
void GpuPainter::add_upright(const DrawItem& item, Rect source, const Atlas::Place& place) {
  const Vec2 shift = Vec2{static_cast<double>(item.shift_x), static_cast<double>(item.shift_y)} /
                     DrawItem::subpixel_steps;
  for (const Point corner : corners_of(source)) {
    const Vec2 texel = item.sprite == 0 ? middle_of_solid : to_vec2(corner) - shift;
    vertices_.push_back(
        vertex_of(to_vec2(corner - item.source + item.area.corner()), item.tint, texel, place));
  }
}

/// Adds the part of the item that shows that piece of its sprite.
void GpuPainter::add_quad(const DrawList& list, const DrawItem& item, Rect piece) {
  const Quad& quad = list.quad_of(item);
  const Sprite& sprite = item.sprite == 0 ? solid_ : *list.sprite_of(item);
  Atlas::Place place;
  const auto vertex_at = [&](Vec2 p) {
    const Pixel tint = between({}, item.tint, round_to_int(256 * quad.coverage_at(p)));
    const Vec2 texel =
        item.sprite == 0 ? middle_of_solid : texel_at(quad.place_in_square(p), sprite.size());
    return vertex_of(p, tint, texel, place);
  };
  const auto add_fan = [&](std::span<const Vec2> polygon) {
    // Only now is it known that the piece can be seen, and is worth uploading.
    if (place.texture == nullptr) place = use(atlas_.place(sprite, piece.corner()));
    const Vertex hub = vertex_at(polygon[0]);
    for (std::size_t i = 1; i + 1 < polygon.size(); i += 2) {
      vertices_.insert(vertices_.end(), {vertex_at(polygon[i]), hub, vertex_at(polygon[i + 1]),
                                         vertex_at(polygon[std::min(i + 2, polygon.size() - 1)])});
    }
  };
  for_each_polygon(quad, item.area, item.sprite == 0 ? Size{} : sprite.size(), piece,
                   std::cref(add_fan));
}

void GpuPainter::start_mix(const DrawItem& item) {
  flush();
  const int longest = device_->longest_texture_side();
  mix_size_ = {std::min(canvas_.width, longest), std::min(canvas_.height, longest)};
  if (mix_targets_.size() == open_mixes_) mix_targets_.push_back(device_->make_target(mix_size_));
  ++open_mixes_;
  choose_target();
  device_->clear(item.tint);
}

/// The second picture is opaque, so drawing it with its share as the opacity is a true mix.
void GpuPainter::end_mix(const DrawItem& item) {
  const Atlas::Place place = use({mix_targets_[open_mixes_ - 1].get(), {}, canvas_});
  --open_mixes_;
  choose_target();
  for (const Point corner : corners_of(item.area))
    vertices_.push_back(vertex_of(to_vec2(corner), item.tint, to_vec2(corner), place));
}

void GpuPainter::choose_target() {
  if (open_mixes_ == 0) return device_->draw_into(nullptr, canvas_);
  device_->draw_into(mix_targets_[open_mixes_ - 1].get(), mix_size_);
}

/// Starts a new batch if the place is in another texture, and returns the place.
Atlas::Place GpuPainter::use(const Atlas::Place& place) {
  if (place.texture != texture_) flush();
  texture_ = place.texture;
  return place;
}

void GpuPainter::flush() {
  if (vertices_.empty()) return;
  ++batches_;
  if (open_mixes_ > 0 && mix_size_ != canvas_) {
    for (Vertex& vertex : vertices_) {
      vertex.position[0] *= static_cast<float>(1.0 * mix_size_.width / canvas_.width);
      vertex.position[1] *= static_cast<float>(1.0 * mix_size_.height / canvas_.height);
    }
  }
  for (std::span<const Vertex> rest = vertices_; !rest.empty();) {
    const std::size_t count = std::min(rest.size(), most_vertices_in_a_call);
    for (std::size_t first = indices_.size() / 6 * 4; first < count; first += 4) {
      for (const int corner : {0, 1, 2, 2, 1, 3})
        indices_.push_back(static_cast<std::uint16_t>(first + corner));
    }
    texture_->draw(rest.first(count), std::span(indices_).first(count / 4 * 6));
    rest = rest.subspan(count);
  }
  vertices_.clear();
}

}  // namespace lull
