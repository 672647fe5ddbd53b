// Paces one of SDL's Wayland windows by frame callbacks. A compositor answers each frame when it
// wants the next, and does not answer while the window can't be seen.
#include <SDL.h>
#include <SDL_syswm.h>
#include <wayland-client.h>

#include <utility>

#include "app/desktop/linux/watches.hpp"
#include "engine/core/handle.hpp"

namespace lull::desktop {
namespace {

Nanos steady_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

void destroy_callback(wl_callback* callback) { wl_callback_destroy(callback); }

class WaylandWatch final : public WindowWatch {
 public:
  WaylandWatch(SDL_Window& window, wl_surface& surface) : WindowWatch(window), surface_(&surface) {
    SDL_AddEventWatch(on_event, this);
  }
  ~WaylandWatch() override { SDL_DelEventWatch(on_event, this); }

  void survey() override {
    if (SDL_GetNumVideoDisplays() == 0) return;
    if (std::exchange(put_away_, false)) SDL_ShowWindow(window_);
    WindowWatch::survey();
  }

  void present(const std::function<bool()>& send) override {
    // A request goes out with the next frame that is sent, whenever that is.
    static constexpr wl_callback_listener listener{on_answer};
    if (!callback_) {
      callback_.reset(wl_surface_frame(surface_));
      wl_callback_add_listener(callback_.get(), &listener, this);
    }
    if (send() && callback_) sent_at_ = steady_now();
  }

  /// The compositor may be waiting for a frame of the new size before it answers the last.
  void expose() override { sent_at_.reset(); }

  Refresh refresh() const override { return {tracker_.refresh().hz, answered_at_}; }
  bool takes_frame() const override { return !sent_at_; }
  bool is_covered() const override {
    return sent_at_ && steady_now() - *sent_at_ > std::chrono::milliseconds(500);
  }

 private:
  /// SDL crashes at any news of a window while it knows of no output. It announces the loss of one
  /// just before it forgets it, which is the last chance to hide the window.
  static int on_event(void* self, SDL_Event* event) {
    if (event->type == SDL_DISPLAYEVENT && event->display.event == SDL_DISPLAYEVENT_DISCONNECTED &&
        SDL_GetNumVideoDisplays() == 1) {
      auto& watch = *static_cast<WaylandWatch*>(self);
      SDL_HideWindow(watch.window_);
      watch.put_away_ = true;
    }
    return 0;
  }

  /// Runs while SDL takes its events.
  static void on_answer(void* self, wl_callback* /*callback*/, std::uint32_t /*milliseconds*/) {
    auto& watch = *static_cast<WaylandWatch*>(self);
    watch.callback_.reset();
    watch.sent_at_.reset();
    watch.answered_at_ = steady_now();
    SDL_Event wake{.type = SDL_USEREVENT};
    SDL_PushEvent(&wake);
  }

  wl_surface* surface_;
  Handle<wl_callback, destroy_callback> callback_;
  std::optional<Nanos> sent_at_;  ///< of the frame that has no answer yet
  Nanos answered_at_{};
  bool put_away_ = false;
};

}  // namespace

std::unique_ptr<WindowWatch> watch_wayland_window(SDL_Window& window) {
  SDL_SysWMinfo info;
  SDL_VERSION(&info.version);
  if (SDL_GetWindowWMInfo(&window, &info) != SDL_TRUE) return std::make_unique<WindowWatch>(window);
  return std::make_unique<WaylandWatch>(window, *info.info.wl.surface);
}

}  // namespace lull::desktop
