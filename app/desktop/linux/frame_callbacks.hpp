// The pace of a Wayland surface. A compositor answers each frame when it wants the next, and does
// not answer while the surface can't be seen.
#pragma once

#include <functional>
#include <optional>

#include "engine/rules/pacing.hpp"

struct wl_callback;
struct wl_surface;

namespace lull::desktop {

class FrameCallbacks {
 public:
  /// `on_answer` runs while the surface's connection hands out its events.
  explicit FrameCallbacks(wl_surface& surface, std::function<void()> on_answer = {})
      : surface_(&surface), on_answer_(std::move(on_answer)) {}
  ~FrameCallbacks();
  FrameCallbacks(const FrameCallbacks&) = delete;
  FrameCallbacks& operator=(const FrameCallbacks&) = delete;

  /// Calls `send`, which says whether there was anything to send.
  void present(const std::function<bool()>& send);
  /// Stops waiting. The compositor may want a frame of a new size before it answers the last.
  void expose() { sent_at_.reset(); }

  bool is_waiting() const { return sent_at_.has_value(); }
  /// Whether the wait has been so long that the surface must be hidden.
  bool is_overdue() const;

  /// Of the surface's display; 0 if unknown.
  void set_hz(double hz) { refresh_.hz = hz; }
  const Refresh& refresh() const { return refresh_; }

 private:
  void take_answer();

  wl_surface* surface_;
  std::function<void()> on_answer_;
  wl_callback* callback_ = nullptr;
  std::optional<Nanos> sent_at_;  ///< of the frame that has no answer yet
  Refresh refresh_;
};

}  // namespace lull::desktop
