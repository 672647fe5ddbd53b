#include "app/desktop/linux/frame_callbacks.hpp"

#include <utility>

#include "app/base/clock.hpp"

namespace lull::desktop {

void FrameCallbacks::present(const std::function<bool()>& send) {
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

bool FrameCallbacks::is_overdue() const {
  return sent_at_ && steady_now() - *sent_at_ > std::chrono::milliseconds(500);
}

void FrameCallbacks::take_answer() {
  callback_.reset();
  const Nanos now = steady_now();
  refresh_ = after_answer(refresh_, std::exchange(sent_at_, std::nullopt).value_or(now), now);
  if (on_answer_) on_answer_();
}

}  // namespace lull::desktop
