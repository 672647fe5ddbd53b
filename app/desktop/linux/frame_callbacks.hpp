// Tells when to draw a Wayland surface's next frame. The compositor answers each frame with a
// callback when it wants the next one, and does not answer while the surface can't be seen.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "app/base/clock.hpp"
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
  void present(const std::function<bool()>& send) {
    // The request for a callback goes out with the next frame that is sent, whenever that is.
    static constexpr wl_callback_listener listener{[](void* self, wl_callback*, std::uint32_t) {
      static_cast<FrameCallbacks*>(self)->take_answer();
    }};
    if (!callback_) {
      callback_ = {wl_surface_frame(surface_), wl_callback_destroy};
      wl_callback_add_listener(callback_.get(), &listener, this);
    }
    if (send() && callback_) sent_at_ = steady_now();
  }

  /// Stops waiting for an answer: the compositor may want a resized frame before it answers.
  void expose() { sent_at_.reset(); }

  bool is_waiting() const { return sent_at_.has_value(); }

  /// Whether the answer is so late that the surface is presumably out of sight.
  bool is_overdue() const {
    return sent_at_ && steady_now() - *sent_at_ > std::chrono::milliseconds(500);
  }

  /// Sets the refresh rate of the surface's display, or 0 if it is unknown.
  void set_hz(double hz) { refresh_.hz = hz; }
  const Refresh& refresh() const { return refresh_; }

 private:
  void take_answer() {
    callback_.reset();
    const Nanos now = steady_now();
    refresh_ = after_answer(refresh_, std::exchange(sent_at_, std::nullopt).value_or(now), now);
    if (on_answer_) on_answer_();
  }

  wl_surface* surface_;
  std::function<void()> on_answer_;
  wayland::Owned<wl_callback> callback_;
  std::optional<Nanos> sent_at_;  ///< when the frame that has no answer yet was sent
  Refresh refresh_;
};

}  // namespace lull::desktop
