#include "engine/draw/draw_list.hpp"

#include <bit>

#include "engine/core/hash.hpp"

namespace lull {
namespace {

constexpr Rect moved(Rect area, Point by) { return rect_at(area.corner() + by, area.size()); }

Corners moved(Corners shape, Point by) {
  for (Vec2& corner : shape) corner = corner + to_vec2(by);
  return shape;
}

constexpr std::uint32_t most_quads = 0xffffff;

}  // namespace

DrawList::Layer::Layer(DrawList& list, Rect clip, Point origin, double opacity)
    : Layer(list, opacity) {
  list.clip_ = intersection(list.clip_, moved(clip, list.origin_));
  list.origin_ = list.origin_ + origin;
}

DrawList::Layer::Layer(DrawList& list, double opacity)
    : list_(list),
      outer_clip_(list.clip_),
      outer_origin_(list.origin_),
      outer_opacity_(list.opacity_) {
  list.opacity_ = to_byte(list.opacity_ * opacity);
}

DrawList::Layer::~Layer() {
  list_.clip_ = outer_clip_;
  list_.origin_ = outer_origin_;
  list_.opacity_ = outer_opacity_;
}

DrawList::DrawList(Pixel background, std::vector<DrawItem> items, std::vector<Quad> quads,
                   std::vector<Sprite> sprites)
    : background_(background),
      items_(std::move(items)),
      quads_(std::move(quads)),
      sprites_(std::move(sprites)) {}

void DrawList::clear(Size canvas) {
  static std::atomic<std::uint64_t> frames = 0;
  first_entry_ = ++frames << 24;
  canvas_ = canvas;
  clip_ = rect_at({}, canvas);
  background_ = {};
  items_.clear();
  quads_.clear();
  sprites_.clear();
}

void DrawList::add_background(Color color) {
  color.a = multiply(color.a, opacity_);
  const Pixel added = premultiplied(color);
  background_ = {to_byte(background_.b + added.b), to_byte(background_.g + added.g),
                 to_byte(background_.r + added.r), to_byte(background_.a + added.a)};
}

void DrawList::fill(Rect area, Color color, Blend blend) { add(nullptr, area, {}, color, blend); }

void DrawList::glide(const Sprite& sprite, Vec2 corner, Color tint, Blend blend) {
  if (sprite.empty()) return;
  constexpr int steps = DrawItem::subpixel_steps;
  const Point fine = round_to_point(corner * steps);
  const Point shift{fine.x & (steps - 1), fine.y & (steps - 1)};
  const Rect area{(fine.x - shift.x) / steps, (fine.y - shift.y) / steps,
                  sprite.size().width + (shift.x > 0 ? 1 : 0),
                  sprite.size().height + (shift.y > 0 ? 1 : 0)};
  add(&sprite, area, shift, tint, blend);
}

std::uint32_t DrawList::keep(const Sprite& sprite) {
  sprite.shared_->last_entry.store(first_entry_ + sprites_.size(), std::memory_order_relaxed);
  sprites_.push_back(sprite);
  return static_cast<std::uint32_t>(sprites_.size());
}

void DrawList::add_quad(const Sprite* sprite, Corners shape, Color tint, Blend blend) {
  const Quad quad(moved(shape, origin_));
  const std::size_t count = items_.size();
  if (quads_.size() == most_quads) return;
  add(sprite, rect_at(quad.bounds().corner() - origin_, quad.bounds().size()), {},
      faded(tint, quad.thinness()), blend);
  if (items_.size() == count) return;
  quads_.push_back(quad);
  items_.back().quad = quads_.size() & most_quads;
}

void DrawList::append(const DrawList& other) {
  add_background(unpremultiplied(other.background_));
  const auto faded_by_layer = [&](std::uint8_t level) { return multiply(level, opacity_); };
  for (DrawItem item : other.items_) {
    const Rect whole = moved(item.area, origin_);
    item.area = intersection(whole, clip_);
    if (item.area.empty() || opacity_ == 0) continue;
    item.source = item.source + (item.area.corner() - whole.corner());
    const auto [b, g, r, a] = item.tint;
    item.tint = {faded_by_layer(b), faded_by_layer(g), faded_by_layer(r), faded_by_layer(a)};
    if (item.sprite != 0) item.sprite = number_of(*other.sprite_of(item));
    if (item.quad != 0) {
      const Quad& quad = other.quad_of(item);
      quads_.push_back(origin_ == Point{} ? quad : Quad(moved(quad.corners(), origin_)));
      item.quad = quads_.size() & most_quads;
    }
    items_.push_back(item);
  }
}

std::uint64_t DrawList::hash() const {
  std::uint64_t sum =
      hash_of(std::bit_cast<std::uint32_t>(background_), canvas_.width, canvas_.height);
  for (const DrawItem& item : items_) sum = sum * golden_gamma + hash(item);
  return sum;
}

}  // namespace lull
