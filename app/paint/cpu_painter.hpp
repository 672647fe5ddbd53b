// Paints draw lists into memory, repainting only the parts that changed. It needs no window.
#pragma once

#include <array>

#include "app/paint/blit.hpp"
#include "app/paint/damage.hpp"

namespace lull {

/// The memory to paint into. The caller owns it, and it is at least as large as the list's canvas.
struct Target {
  Pixel* pixels = nullptr;
  std::ptrdiff_t stride = 0;  ///< in pixels
  bool operator==(const Target&) const = default;
};

class CpuPainter {
 public:
  /// Paints the list, and returns the rectangles that changed. If the target is the same as in the
  /// last call, it must still hold what that call painted.
  std::span<const Rect> paint(const DrawList& list, Target target);
  /// Paints into a bitmap instead, which is first resized to the list's canvas if necessary.
  std::span<const Rect> paint(const DrawList& list, Bitmap& bitmap);
  /// Paints into one of several targets that take turns. `age` is how many calls ago `target` was
  /// painted, or 0 for never. Returns the rectangles that differ from the previous call's picture.
  std::span<const Rect> paint(const DrawList& list, Target target, std::uint64_t age);

  /// Makes the next call repaint everything. Call it when the target has lost its picture.
  void forget() { damage_.forget(); }

 private:
  /// A buffer with room for the largest span (adjacent changed tiles in one row).
  using Strip =
      std::array<Pixel, std::size_t{Damage::longest_span} * Damage::tile_side + cover_overrun>;

  void paint_span(const DrawList& list, std::size_t index);
  void paint_quad(const DrawList& list, const DrawItem& item, Rect span);

  Damage damage_;
  Target target_;
  alignas(64) Strip span_pixels_;
  alignas(64) Strip shape_;
};

Bitmap paint_whole(const DrawList& list);

}  // namespace lull
