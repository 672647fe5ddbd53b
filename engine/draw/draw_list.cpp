#include "engine/draw/draw_list.hpp"

#include <bit>
#include <utility>

#include "engine/core/hash.hpp"

namespace lull {
namespace {

constexpr Rect moved(Rect area, Point by) { return rect_at(area.corner() + by, area.size()); }

Corners moved(Corners shape, Point by) {
  for (Vec2& corner : shape) corner = corner + to_vec2(by);
  return shape;
}

constexpr std::uint32_t most_quads = (1 << 21) - 1;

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

DrawList::Mix::Mix(DrawList& list, double share)
    : list_(list),
      outer_background_(list.background_),
      start_(list.items_.size()),
      share_(white_pixel(share)) {
  list.add_mix_item(DrawItem::Kind::mix_start, {});
  list.background_ = {};
}

DrawList::Mix::~Mix() {
  list_.items_[start_].tint = std::exchange(list_.background_, outer_background_);
  list_.add_mix_item(DrawItem::Kind::mix_end, share_);
  if (share_.a == 0 || list_.items_.back().area.empty()) list_.items_.resize(start_);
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
  levels_.collect();
}

void DrawList::remove_background() {
  background_ = {};
  for (DrawItem& item : items_) {
    if (item.kind == DrawItem::Kind::mix_start) item.tint = {};
  }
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

void DrawList::add_quad(const Sprite* sprite, Corners shape, Color tint, Blend blend,
                        bool uses_levels) {
  const Quad quad(moved(shape, origin_));
  const std::size_t count = items_.size();
  if (quads_.size() == most_quads || intersection(quad.bounds(), clip_).empty()) return;
  if (uses_levels) sprite = &levels_.choose(*sprite, quad.thickness());
  add(sprite, rect_at(quad.bounds().corner() - origin_, quad.bounds().size()), {},
      faded(tint, quad.thinness()), blend);
  if (items_.size() == count) return;
  quads_.push_back(quad);
  items_.back().quad = quads_.size() & most_quads;
}

void DrawList::append(const DrawList& other) {
  background_ = other.background_;
  const auto faded_by_layer = [&](std::uint8_t level) { return multiply(level, opacity_); };
  for (DrawItem item : other.items_) {
    const Rect whole = moved(item.area, origin_);
    item.area = intersection(whole, clip_);
    if (item.area.empty() || opacity_ == 0) continue;
    item.source = item.source + (item.area.corner() - whole.corner());
    const auto [b, g, r, a] = item.tint;
    item.tint = {faded_by_layer(b), faded_by_layer(g), faded_by_layer(r), faded_by_layer(a)};
    if (item.tint.a != 255) item.is_opaque = 0;
    if (item.sprite != 0) item.sprite = number_of(*other.sprite_of(item));
    if (item.quad != 0) {
      const Quad& quad = other.quad_of(item);
      quads_.push_back(origin_ == Point{} ? quad : Quad(moved(quad.corners(), origin_)));
      item.quad = quads_.size() & most_quads;
    }
    items_.push_back(item);
  }
}

void DrawList::add_mix_item(DrawItem::Kind kind, Pixel tint) {
  DrawItem& item = items_.emplace_back();
  item.area = rect_at({}, canvas_);
  item.tint = tint;
  item.kind = kind;
}

bool DrawList::has_no_edge_in(const DrawItem& item, Rect area) const {
  if (item.quad != 0) return quad_of(item).covers(area);
  if (item.sprite == 0) return true;
  // Where a sprite is shifted, its first and last pixels are partly transparent.
  const Point first{item.shift_x == 0 ? 0 : 1, item.shift_y == 0 ? 0 : 1};
  const Size size = sprite_of(item)->size();
  return contains({first.x, first.y, size.width - first.x, size.height - first.y},
                  moved(area, item.source - item.area.corner()));
}

std::uint64_t DrawList::hash() const {
  std::uint64_t sum =
      hash_of(std::bit_cast<std::uint32_t>(background_), canvas_.width, canvas_.height);
  for (const DrawItem& item : items_) sum = sum * golden_gamma + hash(item);
  return sum;
}

}  // namespace lull
