// Paces a Wayland surface. The compositor answers each frame when it wants the next one, and does
// not answer while the surface can't be seen.
#pragma once

#include <functional>
#include <optional>

#include "app/desktop/wayland/protocols.hpp"
#include "engine/rules/pacing.hpp"

namespace lull::desktop {

class FrameCallbacks {
 public:
  /// `on_answer` is called while the surface's connection dispatches its events.
  explicit FrameCallbacks(wl_surface& surface, std::function<void()> on_answer = {})
      : surface_(&surface), on_answer_(std::move(on_answer)) {}
  FrameCallbacks(const FrameCallbacks&) = delete;
  FrameCallbacks& operator=(const FrameCallbacks&) = delete;

  /// Calls `send`, which sends the frame and returns false if there was nothing to send.
  void present(const std::function<bool()>& send);
  /// Stops waiting. The compositor may want a frame of a new size before it answers the last.
  void expose() { sent_at_.reset(); }

  bool is_waiting() const { return sent_at_.has_value(); }
  /// Whether the wait has been so long that the surface must be hidden.
  bool is_overdue() const;

  /// Sets the refresh rate of the surface's display, or 0 if it is unknown.
  void set_hz(double hz) { refresh_.hz = hz; }
  const Refresh& refresh() const { return refresh_; }

 private:
  void take_answer();

  wl_surface* surface_;
  std::function<void()> on_answer_;
  wayland::Owned<wl_callback> callback_;
  std::optional<Nanos> sent_at_;  ///< when the frame that has no answer yet was sent
  Refresh refresh_;
};

}  // namespace lull::desktop
