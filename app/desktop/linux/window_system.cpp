// window_system.hpp for X11 and Wayland.
#include "app/desktop/window_system.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/inhibit.hpp"
#include "app/desktop/linux/watches.hpp"
#include "app/desktop/linux/x11.hpp"
#include "app/desktop/linux/x11_fullscreen.hpp"
#include "app/desktop/linux/x11_input.hpp"
#include "app/desktop/linux/x11_wallpaper.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

bool driver_is(std::string_view name) { return lower_case(SDL_GetCurrentVideoDriver()) == name; }

class X11System final : public WindowSystem {
 public:
  X11System(std::unique_ptr<X11> x11, Background& background)
      : x11_(std::move(x11)), background_(&background) {}

  bool display_is_off() override { return x11_->display_is_off(); }
  /// SDL's own way blocks on D-Bus, and lets the X server blank the screen if a service has
  /// answered.
  void keep_display_awake(bool awake) override {
    if (awake != (inhibit_ != nullptr)) {
      inhibit_ = awake ? std::make_unique<WakingInhibit>(*background_) : nullptr;
      x11_->suspend_saver(awake);
      next_waking_ = {};
    }
    // Some savers and lockers go by the idle time alone.
    const auto now = std::chrono::steady_clock::now();
    if (!awake || now < next_waking_) return;
    next_waking_ = now + std::chrono::seconds(30);
    x11_->wake_display();
  }
  HeldKeys held_keys() override { return x11_->held_keys(); }
  /// SDL's answer stays stale until SDL itself has seen the pointer move.
  std::optional<Point> pointer() override { return x11_->pointer(); }
  std::optional<double> scale(int /*display*/) override { return x11_->scale(); }
  std::optional<std::vector<Rect>> monitors() override { return x11_->monitors(); }
  std::optional<std::uint64_t> system_id(SDL_Window& window) override { return x11_id_of(window); }
  void set_fullscreen(SDL_Window& window, bool fullscreen) override {
    set_x11_fullscreen(window, fullscreen);
  }
  void show_cover(SDL_Window& window) override { show_x11_cover(window); }
  /// An open menu grabs the keyboard too, but it shows above the covers. So do the shells of GNOME
  /// and Cinnamon, which grab it as they fade to their lock screens.
  bool keyboard_is_beneath(std::span<SDL_Window* const> covers) override {
    if (x11_->keyboard_is_grabbed())
      return !x11_->popup_is_on_top() && !desktop_is_one_of({"gnome", "x-cinnamon"});
    const std::optional<std::uint64_t> focus = x11_->focus();
    return focus &&
           std::ranges::none_of(covers, [&](SDL_Window* own) { return x11_id_of(*own) == focus; });
  }
  void take_keyboard(SDL_Window& cover) override { activate_x11_window(cover); }
  std::shared_ptr<void> overhear_input(const InputListener& listener) override {
    return overhear_x11_input(listener);
  }
  std::shared_ptr<void> conceal(SDL_Window& window) override { return conceal_x11_window(window); }
  std::unique_ptr<ForeignWindow> open_wallpaper(Rect monitor) override {
    return open_x11_wallpaper(monitor);
  }
  std::unique_ptr<WindowWatch> watch(SDL_Window& window) override {
    return watch_x11_window(window);
  }

 private:
  std::unique_ptr<X11> x11_;
  Background* background_;
  std::unique_ptr<WakingInhibit> inhibit_;
  std::chrono::steady_clock::time_point next_waking_;
};

class WaylandSystem final : public WindowSystem {
 public:
  std::optional<Point> pointer() override { return std::nullopt; }
  bool needs_vsync() override { return false; }
  std::optional<double> scale(int /*display*/) override { return 1.0; }
  std::unique_ptr<WindowWatch> watch(SDL_Window& window) override {
    return watch_wayland_window(window);
  }
};

}  // namespace

void prepare_video(bool hosted) {
  // Naming the drivers also keeps SDL from settling for its invisible "offscreen" one.
  if (hosted) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
  } else {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, is_wayland_session() ? "wayland,x11" : "x11,kmsdrm");
  }
  // SDL reads this from the environment alone.
  SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", app_id, 0);
  // These two are for sdl2-compat, whose defaults differ from SDL 2's.
  SDL_SetHint("SDL_VIDEO_X11_EXTERNAL_WINDOW_INPUT", "0");
  SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
  forbid_starting_a_bus();
  exit_when_x11_goes(1);
  ignore_bad_window_errors();
}

bool may_have_gpu() {
  constexpr std::array devices{"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl",
                               "/dev/dxg"};
  return std::ranges::any_of(devices, [](const char* device) {
    std::error_code unknown;
    return std::filesystem::exists(device, unknown);
  });
}

bool windows_have_surfaces() { return !driver_is("wayland") && !driver_is("kmsdrm"); }

std::unique_ptr<WindowSystem> open_window_system(Background& background) {
  if (driver_is("wayland")) return std::make_unique<WaylandSystem>();
  auto x11 = driver_is("x11") ? X11::connect() : nullptr;
  return x11 ? std::make_unique<X11System>(std::move(x11), background)
             : std::make_unique<WindowSystem>();
}

}  // namespace lull::desktop
