#include "app/script/canvas.hpp"

#include <numbers>

#include "engine/core/bad_input.hpp"
#include "engine/core/math.hpp"

namespace lull::script {
namespace {

// Painting happens in the main loop, which must stay quick to respond to input, so a frame has a
// budget of work. One unit is the cost of one pixel of a plain rectangle. The CPU painter does
// `most_work` in about a quarter of a second. On a very large screen the budget grows, so that a
// script can always fill the screen `least_screens` times.
constexpr double most_work = 400e6;
constexpr double least_screens = 16;
constexpr double work_of_gliding = 2;
constexpr double work_of_quad = 2;
constexpr double work_of_stretching = 6;
constexpr double work_of_bending = 12;
constexpr double work_of_edge = 60;

double distance(Vec2 a, Vec2 b) { return std::sqrt(length_squared(a - b)); }

/// Returns infinity for a shape that is not convex, so that the caller uses its bounding box.
double area_of(const Corners& shape) {
  double leftwards = 0;
  double rightwards = 0;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    const Vec2 in = shape[i] - shape[(i + 3) % 4];
    const Vec2 out = shape[(i + 1) % 4] - shape[i];
    const double bend = cross(in, out);
    (bend < 0 ? leftwards : rightwards) += std::abs(bend);
  }
  constexpr double rounding_error = 1e-6;
  return std::min(leftwards, rightwards) > rounding_error ? HUGE_VAL : (leftwards + rightwards) / 4;
}

Corners scaled(Corners shape, double scale) {
  for (Vec2& corner : shape) corner = corner * scale;
  return shape;
}

}  // namespace

void Canvas::begin(const View& view) {
  background = black;
  blend = Blend::over;
  scale_ = view.scale;
  canvas_ = to_vec2(view.pixels());
  item_count_ = 0;
  work_left_ = std::max(most_work, least_screens * canvas_.x * canvas_.y);
  list_.clear(view.pixels());
  counted_.clear();
}

void Canvas::finish(DrawList& list) {
  list_.set_background(background);
  list_.swap_frames(list);
}

void Canvas::rect(Vec2 corner, Vec2 size, Color color) {
  count_item();
  const Vec2 a = corner * scale_;
  const Vec2 b = (corner + size) * scale_;
  if (!std::isfinite(b.x + b.y)) return;
  // A rectangle that is thinner than a pixel would flicker if it were rounded to whole pixels.
  if (std::abs(a.x - b.x) < 1 || std::abs(a.y - b.y) < 1)
    return add_quad(nullptr, {a, {b.x, a.y}, b, {a.x, b.y}}, color);
  const auto seen = [&](double x, double y) {
    return Vec2{std::clamp(x, 0.0, canvas_.x), std::clamp(y, 0.0, canvas_.y)};
  };
  const Vec2 from = seen(std::min(a.x, b.x), std::min(a.y, b.y));
  const Vec2 to = seen(std::max(a.x, b.x), std::max(a.y, b.y));
  if (color.a == 0 || !count_upright(from, to, 1)) return;
  const Point span = round_to_point(to) - round_to_point(from);
  list_.fill(rect_at(round_to_point(from), {span.x, span.y}), color, blend);
}

void Canvas::quad(const Corners& shape, Color color) {
  count_item();
  add_quad(nullptr, scaled(shape, scale_), color);
}

void Canvas::sprite(ScriptSprite& sprite, Vec2 centre, Color tint, double scale, double radians) {
  count_item();
  const int halvings = sprite.halvings_for(scale_, std::abs(scale));
  const Baked& baked = bake(sprite, halvings);
  if (scale != 1 || radians != 0 || halvings != 0) {
    const Vec2 size = baked.box * std::ldexp(scale, halvings);
    const double degrees = radians * (180 / std::numbers::pi);
    return add_stretched(baked, rotated_rectangle(centre * scale_, size, degrees), tint);
  }
  const Vec2 corner = centre * scale_ - baked.box / 2 + to_vec2(baked.corner);
  const bool glides = sprite.recipe().glides;
  const Vec2 end = corner + to_vec2(baked.sprite.size());
  if (tint.a == 0 || !count_upright(corner, end, glides ? work_of_gliding : 1)) return;
  glides ? list_.glide(baked.sprite, corner, tint, blend)
         : list_.draw(baked.sprite, round_to_point(corner), tint, blend);
}

void Canvas::stretch(ScriptSprite& sprite, const Corners& shape, Color tint) {
  count_item();
  const Vec2 size = sprite.recipe().size;
  const double share =
      std::max({distance(shape[0], shape[1]) / size.x, distance(shape[3], shape[2]) / size.x,
                distance(shape[0], shape[3]) / size.y, distance(shape[1], shape[2]) / size.y});
  add_stretched(bake(sprite, sprite.halvings_for(scale_, share)), scaled(shape, scale_), tint);
}

void Canvas::count_item() {
  if (item_count_ == most_items) throw BadInput("over the limit of 100,000 items in a frame");
  ++item_count_;
}

const Baked& Canvas::bake(ScriptSprite& sprite, int halvings) {
  const std::shared_ptr<Bakes>& bakes = sprite.bakes(scale_);
  if (bakes.use_count() == 1) counted_.push_back(bakes);
  return sprite.baked(scale_, halvings);
}

bool Canvas::count_upright(Vec2 from, Vec2 to, double work_per_pixel) {
  if (!(to.x > 0 && to.y > 0 && from.x < canvas_.x && from.y < canvas_.y)) return false;
  const double width = std::min(to.x, canvas_.x) - std::max(from.x, 0.0);
  const double height = std::min(to.y, canvas_.y) - std::max(from.y, 0.0);
  constexpr double work_of_row = 16;
  count_work((width * work_per_pixel + work_of_row) * height);
  return true;
}

void Canvas::add_quad(const Sprite* sprite, const Corners& shape, Color color) {
  const auto [left, right] = std::ranges::minmax(shape, {}, &Vec2::x);
  const auto [top, bottom] = std::ranges::minmax(shape, {}, &Vec2::y);
  const double width = std::min(right.x, canvas_.x) - std::max(left.x, 0.0);
  const double height = std::min(bottom.y, canvas_.y) - std::max(top.y, 0.0);
  const double area = area_of(shape);
  if (!(width > 0 && height > 0) || std::isnan(area) || color.a == 0) return;
  const double work = sprite == nullptr         ? work_of_quad
                      : is_parallelogram(shape) ? work_of_stretching
                                                : work_of_bending;
  count_work(std::min(area, width * height) * work + (width + height) * work_of_edge);
  sprite == nullptr ? list_.fill_quad(shape, color, blend)
                    : list_.stretch(*sprite, shape, color, blend);
}

void Canvas::add_stretched(const Baked& baked, const Corners& box, Color tint) {
  const auto place = [&](Vec2 pixel) {
    const double u = pixel.x / baked.box.x;
    const double v = pixel.y / baked.box.y;
    return (box[0] * (1 - u) + box[1] * u) * (1 - v) + (box[3] * (1 - u) + box[2] * u) * v;
  };
  const Vec2 from = to_vec2(baked.corner);
  const Vec2 to = from + to_vec2(baked.sprite.size());
  add_quad(&baked.sprite, {place(from), place({to.x, from.y}), place(to), place({from.x, to.y})},
           tint);
}

void Canvas::count_work(double work) {
  work_left_ -= work;
  if (work_left_ < 0)
    throw BadInput("over the limit of painting in a frame; draw fewer or smaller shapes");
}

}  // namespace lull::script
