// Times an SDL window's frames on Wayland, and hides the window while there is no monitor.
#include <SDL.h>

#include "app/desktop/linux/frame_callbacks.hpp"
#include "app/desktop/linux/window_system_parts.hpp"
#include "app/desktop/native_window.hpp"

namespace lull::desktop {
namespace {

void wake_the_loop() {
  SDL_Event wake{.type = SDL_USEREVENT};
  SDL_PushEvent(&wake);
}

class WaylandWatch final : public WindowWatch {
 public:
  WaylandWatch(SDL_Window& window, wl_surface& surface)
      : WindowWatch(window), frames_(surface, wake_the_loop) {
    SDL_AddEventWatch(on_event, this);
  }
  ~WaylandWatch() override { SDL_DelEventWatch(on_event, this); }

  void poll() override {
    if (SDL_GetNumVideoDisplays() == 0) return;
    const bool was_hidden = is_hidden_;
    is_hidden_ = false;
    if (was_hidden) SDL_ShowWindow(window_);
    frames_.set_hz(stated_hz());
  }

  void present(const std::function<bool()>& send) override { frames_.present(send); }
  void expose() override { frames_.expose(); }

  Refresh refresh() const override { return frames_.refresh(); }
  bool takes_frame() const override { return !frames_.is_waiting(); }
  bool is_covered() const override { return frames_.is_overdue(); }

 private:
  /// SDL crashes at any window event while it knows of no monitor. SDL announces a monitor's loss
  /// just before forgetting the monitor, so this event is the last chance to hide the window.
  static int on_event(void* self, SDL_Event* event) {
    if (event->type == SDL_DISPLAYEVENT && event->display.event == SDL_DISPLAYEVENT_DISCONNECTED &&
        SDL_GetNumVideoDisplays() == 1) {
      auto& watch = *static_cast<WaylandWatch*>(self);
      SDL_HideWindow(watch.window_);
      watch.is_hidden_ = true;
    }
    return 0;
  }

  FrameCallbacks frames_;
  bool is_hidden_ = false;
};

}  // namespace

std::unique_ptr<WindowWatch> watch_wayland_window(SDL_Window& window) {
  const auto native = native_window(window);
  if (!native) return std::make_unique<WindowWatch>(window);
  return std::make_unique<WaylandWatch>(window, *native->info.wl.surface);
}

}  // namespace lull::desktop
