// Paints draw lists into memory, repainting only the parts that changed. It needs no window.
#pragma once

#include <array>

#include "app/paint/blit.hpp"
#include "app/paint/damage.hpp"

namespace lull {

/// Pixels that someone else owns, at least as large as the list's canvas.
struct Target {
  Pixel* pixels = nullptr;
  std::ptrdiff_t stride = 0;  ///< in pixels
  bool operator==(const Target&) const = default;
};

class CpuPainter {
 public:
  /// The target must still hold what the last call left in it. Returns what changed.
  std::span<const Rect> paint(const DrawList& list, Target target);
  /// Paints into a bitmap instead, and first resizes that to the list's canvas if necessary.
  std::span<const Rect> paint(const DrawList& list, Bitmap& bitmap);
  /// For several targets that are used in rotation. This one was painted `age` calls ago, or never
  /// if that is 0. Returns what changed since the last call, whichever target that painted.
  std::span<const Rect> paint(const DrawList& list, Target target, std::uint64_t age);

  /// Makes the next call repaint everything. Call it when the target has lost its picture.
  void forget() { damage_.forget(); }

 private:
  /// A buffer with room for the largest span.
  using Strip =
      std::array<Pixel, std::size_t{Damage::longest_span} * Damage::tile_side + cover_overrun>;

  void paint_span(const DrawList& list, std::size_t index);
  void paint_quad(const DrawList& list, const DrawItem& item, Rect span);

  Damage damage_;
  Target target_;
  alignas(64) Strip workpiece_;
  alignas(64) Strip shape_;
};

Bitmap paint_whole(const DrawList& list);

}  // namespace lull
