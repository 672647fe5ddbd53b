#include "app/paint/gpu_painter.hpp"

namespace lull {

GpuPainter::GpuPainter(SDL_Renderer& renderer)
    : renderer_(&renderer),
      atlas_(renderer),
      solid_(generate({3, 3}, [](int, int) { return white_pixel(1); })) {}

int GpuPainter::paint(const DrawList& list) {
  const Pixel background = list.background();
  SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, 255);
  sdl::check(SDL_RenderClear(renderer_), "draw on the GPU");

  atlas_.collect();
  vertices_.clear();
  int calls = 0;
  SDL_Texture* texture = nullptr;
  for (const DrawItem& item : list.items()) {
    const Atlas::Place place = atlas_.place(item.sprite == nullptr ? solid_ : *item.sprite);
    if (place.texture != texture) {
      flush(texture);
      texture = place.texture;
      ++calls;
    }
    add_quad(item, place);
  }
  flush(texture);
  return calls;
}

void GpuPainter::add_quad(const DrawItem& item, const Atlas::Place& place) {
  const Vec2 shift = to_vec2(Point{item.shift_x, item.shift_y}) / DrawItem::subpixel_steps;
  const Vec2 first_texel = to_vec2(place.corner + item.source) - shift;
  const Size size = item.area.size();
  for (const Point corner :
       {Point{0, 0}, {size.width, 0}, {0, size.height}, {size.width, size.height}}) {
    const Point at = item.area.corner() + corner;
    const Vec2 texel = item.sprite == nullptr ? to_vec2(place.corner) + Vec2{1.5, 1.5}
                                              : first_texel + to_vec2(corner);
    vertices_.push_back({{static_cast<float>(at.x), static_cast<float>(at.y)},
                         {item.tint.r, item.tint.g, item.tint.b, item.tint.a},
                         {static_cast<float>(texel.x / place.page.width),
                          static_cast<float>(texel.y / place.page.height)}});
  }
}

void GpuPainter::flush(SDL_Texture* texture) {
  if (vertices_.empty()) return;
  const int quads = static_cast<int>(vertices_.size() / 4);
  for (int quad = static_cast<int>(indices_.size() / 6); quad < quads; ++quad) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) indices_.push_back(4 * quad + corner);
  }
  sdl::check(SDL_RenderGeometry(renderer_, texture, vertices_.data(), 4 * quads, indices_.data(),
                                6 * quads),
             "draw on the GPU");
  vertices_.clear();
}

}  // namespace lull
