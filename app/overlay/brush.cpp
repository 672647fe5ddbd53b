#include "app/overlay/brush.hpp"

#include "engine/core/math.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wrapping.hpp"

namespace lull {
namespace {

Bitmap ring(int radius, int thickness) {
  return generate({2 * radius, 2 * radius}, [&](int x, int y) {
    const double depth = radius - std::hypot(x + 0.5 - radius, y + 0.5 - radius);
    return white_pixel(clamp01(depth + 0.5) -
                       (thickness == 0 ? 0 : clamp01(depth - thickness + 0.5)));
  });
}

}  // namespace

void Brush::begin(DrawList& list, double scale) {
  list_ = &list;
  if (scale == scale_) return;
  scale_ = scale;
  letterings_.clear();
  rings_.clear();
  icons_.clear();
}

void Brush::outline(Rect area, int radius, int thickness, Color color) {
  const Rect a = to_pixels(area);
  if (a.empty()) return;
  const int r = std::min({round_to_int(radius * scale_), a.width / 2, a.height / 2});
  const int t = thickness == 0 ? 0 : std::max(1, round_to_int(thickness * scale_));
  const auto [entry, is_new] = rings_.try_emplace({r, t});
  if (is_new) entry->second = Sprite(ring(r, t));
  for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    const Point at{a.x + corner.x * (a.width - r), a.y + corner.y * (a.height - r)};
    const DrawList::Layer quarter(*list_, rect_at(at, {r, r}), at);
    list_->draw(entry->second, {-corner.x * r, -corner.y * r}, color);
  }
  const int edge = t == 0 ? r : t;
  list_->fill({a.x + r, a.y, a.width - 2 * r, edge}, color);
  list_->fill({a.x + r, a.bottom() - edge, a.width - 2 * r, edge}, color);
  list_->fill({a.x, a.y + r, t == 0 ? a.width : t, a.height - 2 * r}, color);
  list_->fill({a.right() - t, a.y + r, t, a.height - 2 * r}, color);
}

void Brush::icon(std::string_view name, Point centre, Color color, int side) {
  const auto [entry, is_new] = icons_.try_emplace({std::string(name), side});
  if (is_new)
    entry->second = Sprite(tools_.pictures->drawing("art/icons/" + std::string(name) + ".svg",
                                                    round_to_int(side * scale_)));
  draw_centred(*list_, entry->second, to_vec2(centre) * scale_, color, Blend::over);
}

void Brush::picture(const Sprite& sprite, Rect area, int radius, Color surround) {
  const auto clipping = clip(area);
  list_->draw(sprite, to_pixels(area).corner());
  outline(inset(area, -radius, -radius), 2 * radius, radius, surround);
}

int Brush::width(std::string_view text, TextStyle style) {
  return ceil_to_int(lettering(style).width(text) / scale_);
}

std::vector<Extent> Brush::extents(std::string_view text, TextStyle style) {
  std::vector<Extent> extents = lettering(style).extents(text);
  for (auto& [start, end] : extents) {
    start = ceil_to_int(start / scale_);
    end = ceil_to_int(end / scale_);
  }
  return extents;
}

void Brush::text(std::string_view text, Rect area, TextStyle style, Color color, Align align) {
  std::string shortened;
  if (width(text, style) > area.width) {
    text = shortened =
        std::string(fitting(text, (area.width - width("…", style)) * scale_, widths(text, style))) +
        "…";
  }
  constexpr double half_capital = 0.365;
  const Rect a = to_pixels(area);
  const int x = align == Align::left ? a.x : align == Align::right ? a.right() : a.x + a.width / 2;
  const int baseline = round_to_int(a.y + a.height / 2.0 + half_capital * lettering(style).px());
  lettering(style).draw(*list_, text, {x, baseline}, color, align);
}

void Brush::paragraph(std::string_view text, Rect area, TextStyle style, Color color) {
  area.height = style.line_height();
  for (const std::string_view line : lines(text, style, area.width)) {
    this->text(in_direction_of(text, line), area, style, color);
    area.y += area.height;
  }
}

int Brush::paragraph_height(std::string_view text, TextStyle style, int width) {
  return static_cast<int>(lines(text, style, width).size()) * style.line_height();
}

std::vector<std::string_view> Brush::lines(std::string_view text, TextStyle style, int width) {
  return wrap(text, width * scale_, widths(text, style));
}

Rect Brush::to_pixels(Rect area) const {
  const Point from = round_to_point(to_vec2(area.corner()) * scale_);
  const Point to = round_to_point(to_vec2(Point{area.right(), area.bottom()}) * scale_);
  return {from.x, from.y, to.x - from.x, to.y - from.y};
}

const Lettering& Brush::lettering(TextStyle style) {
  return letterings_
      .try_emplace({style.px, style.weight}, *tools_.fonts, style.px * scale_, style.weight)
      .first->second;
}

std::vector<int> Brush::widths(std::string_view text, TextStyle style) {
  std::vector<int> widths;
  for (const Extent extent : lettering(style).extents(text))
    widths.push_back(std::abs(extent.end - extent.start));
  return widths;
}

}  // namespace lull
