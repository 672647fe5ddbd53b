// Paints draw lists into memory, repainting only the parts that changed. It needs no window.
#pragma once

#include "app/paint/damage.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// The memory to paint into. The caller owns it, and it is at least as large as the list's canvas.
struct Target {
  Pixel* pixels = nullptr;
  std::ptrdiff_t stride = 0;  ///< in pixels
  bool operator==(const Target&) const = default;
};

class CpuPainter {
 public:
  /// Threads of the `background` help with a heavy frame, which changes no pixel. Waking one has a
  /// cost, so each must have work for at least `least_share`.
  explicit CpuPainter(Background& background = inline_background(),
                      Nanos least_share = std::chrono::microseconds(1500))
      : background_(&background), least_share_(least_share) {}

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
  int helpers_for(Nanos spent, std::size_t spans_done) const;
  void paint_spans(const DrawList& list, std::size_t first) const;

  Background* background_;
  Nanos least_share_;
  Damage damage_;
  Target target_;
};

Bitmap paint_whole(const DrawList& list);

}  // namespace lull
