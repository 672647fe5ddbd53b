// Paints draw lists into memory, and only the parts that changed. It knows no window.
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
  /// The same, into a bitmap that is given the canvas's size.
  std::span<const Rect> paint(const DrawList& list, Bitmap& bitmap);
  /// For targets that take turns: this one was painted `age` calls ago, or never if that is 0.
  /// Returns what changed since the last call, whichever target that painted.
  std::span<const Rect> paint(const DrawList& list, Target target, std::uint64_t age);

  /// The target has lost its picture.
  void forget() { damage_.forget(); }

 private:
  /// As large as a run can be.
  using Strip =
      std::array<Pixel, std::size_t{Damage::longest_run} * Damage::tile_side + cover_overrun>;

  void paint_run(const DrawList& list, std::size_t index);
  void paint_quad(const DrawList& list, const DrawItem& item, Rect run);

  Damage damage_;
  Target target_;
  alignas(64) Strip workpiece_;
  alignas(64) Strip shape_;
};

Bitmap paint_whole(const DrawList& list);

}  // namespace lull
