#include "app/backend/wayland/sdl_output.hpp"

#include "app/backend/wayland/shm_output.hpp"
#include "app/desktop/native_window.hpp"
#include "app/desktop/wayland/registry.hpp"
#include "app/desktop/window_system.hpp"

namespace lull::wayland {
namespace {

/// SDL manages the surface's size and scale, and dispatches our buffers' events with its own.
class SdlShmOutput final : public SdlOutput {
 public:
  SdlShmOutput(SDL_Window& window, wl_display& display, wl_surface& surface)
      : window_(&window),
        display_(&display),
        shm_(Registry(display).bind(wl_shm_interface, 1, wl_shm_destroy)),
        output_(open_shm_output(*shm_, surface)) {}

  bool uses_gpu() const override { return output_->uses_gpu(); }
  void expose() override { output_->expose(); }

  Size size() override {
    Size size;
    SDL_GetWindowSizeInPixels(window_, &size.width, &size.height);
    return size;
  }

  bool present(const DrawList& list) override {
    const bool sent = output_->present(list);
    wl_display_flush(display_);
    return sent;
  }

 private:
  SDL_Window* window_;
  wl_display* display_;
  Owned<wl_shm> shm_;
  std::unique_ptr<Output> output_;
};

}  // namespace

std::unique_ptr<SdlOutput> open_sdl_output(SDL_Window& window) {
  // SDL's EGL holds the surface, and with a GPU that may forbid any buffer but its own.
  if (desktop::may_have_gpu()) return nullptr;
  const auto native = desktop::native_window(window);
  if (!native || native->subsystem != SDL_SYSWM_WAYLAND) return nullptr;
  return std::make_unique<SdlShmOutput>(window, *native->info.wl.display, *native->info.wl.surface);
}

}  // namespace lull::wayland
