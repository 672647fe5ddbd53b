// Draws rounded shapes, text and icons for the overlay. It takes logical pixels and draws on whole
// device pixels, so edges are sharp at any scale.
#pragma once

#include <map>

#include "engine/draw/lettering.hpp"
#include "engine/scene/toolbox.hpp"

namespace lull {

struct TextStyle {
  int px;
  Weight weight;
  int line_height() const { return px * 7 / 5; }
};

inline constexpr TextStyle small_text{13, Weight::regular};
inline constexpr TextStyle strong_text{13, Weight::bold};
inline constexpr TextStyle body_text{15, Weight::regular};
inline constexpr TextStyle title_text{20, Weight::bold};

constexpr Rect inset(Rect r, int x, int y) {
  return {r.x + x, r.y + y, r.width - 2 * x, r.height - 2 * y};
}
constexpr Rect square_around(Point centre, int side) {
  return {centre.x - side / 2, centre.y - side / 2, side, side};
}

// Each of these four takes a strip off the area, and returns the strip.
constexpr Rect cut_top(Rect& area, int height) {
  area.y += height;
  area.height -= height;
  return {area.x, area.y - height, area.width, height};
}

constexpr Rect cut_bottom(Rect& area, int height) {
  area.height -= height;
  return {area.x, area.bottom(), area.width, height};
}

constexpr Rect cut_right(Rect& area, int width) {
  area.width -= width;
  return {area.right(), area.y, width, area.height};
}

constexpr Rect cut_left(Rect& area, int width) {
  area.x += width;
  area.width -= width;
  return {area.x - width, area.y, width, area.height};
}

/// Splits the area into `count` equal columns, `gap` apart, and returns the one at `index`.
constexpr Rect column_of(Rect area, int index, int count, int gap = 0) {
  const auto start = [&](int i) { return area.x + i * (area.width + gap) / count; };
  return {start(index), area.y, start(index + 1) - gap - start(index), area.height};
}

class Brush {
 public:
  explicit Brush(const Toolbox& tools) : tools_(tools) {}

  void begin(DrawList& list, double scale);
  double scale() const { return scale_; }

  [[nodiscard]] DrawList::Layer clip(Rect area) const { return {*list_, to_pixels(area), {}}; }
  [[nodiscard]] DrawList::Layer fade(double opacity) const { return {*list_, opacity}; }

  void box(Rect area, int radius, Color color) { outline(area, radius, 0, color); }
  /// A thickness of 0 fills the shape.
  void outline(Rect area, int radius, int thickness, Color color);
  void icon(std::string_view name, Point centre, Color color, int side = 20);
  /// The sprite must already have the area's size in device pixels. Its corners are rounded off by
  /// painting `surround` over them.
  void picture(const Sprite& sprite, Rect area, int radius, Color surround);

  int width(std::string_view text, TextStyle style);
  /// Where each character starts and ends on the line, in the order of the text.
  std::vector<Extent> extents(std::string_view text, TextStyle style);
  /// Draws one line, centred vertically in the area. Text that does not fit ends in an ellipsis.
  void text(std::string_view text, Rect area, TextStyle style, Color color,
            Align align = Align::left);

  /// Draws text from the top of the area, wrapped to its width.
  void paragraph(std::string_view text, Rect area, TextStyle style, Color color);
  int paragraph_height(std::string_view text, TextStyle style, int width);
  std::vector<std::string_view> lines(std::string_view text, TextStyle style, int width);

  Rect to_pixels(Rect area) const;

 private:
  const Lettering& lettering(TextStyle style);
  /// The width of each character, in device pixels.
  std::vector<int> widths(std::string_view text, TextStyle style);

  Toolbox tools_;
  DrawList* list_ = nullptr;
  double scale_ = 0;
  std::map<std::pair<int, Weight>, Lettering> letterings_;
  std::map<std::pair<int, int>, Sprite> rings_;          ///< by radius and thickness
  std::map<std::pair<std::string, int>, Sprite> icons_;  ///< by name and side
};

}  // namespace lull
