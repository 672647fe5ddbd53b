// Window operations that SDL lacks or gets wrong on X11 and Wayland. A "cover" is a window in which
// Lull shows the screensaver or a kiosk over a whole monitor.
#include "app/desktop/window_system.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "app/base/clock.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/inhibit.hpp"
#include "app/desktop/linux/lockers.hpp"
#include "app/desktop/linux/window_manager.hpp"
#include "app/desktop/linux/window_system_parts.hpp"
#include "app/desktop/linux/x11.hpp"
#include "app/desktop/native_window.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

bool driver_is(std::string_view name) { return lower_case(SDL_GetCurrentVideoDriver()) == name; }

/// Keeps SDL 3 (under sdl2-compat) from seeing in a cover's properties that it is fullscreen. SDL
/// would minimise all but one cover on a monitor and, before version 3.4, move the pointer. The
/// cost is that SDL can miss a rare resize, so the background is made black for any unpainted area.
void hide_properties_from_sdl(SDL_Window& cover) {
  const auto [display, id] = native_window(cover).value().info.x11;
  XWindowAttributes attributes;
  XGetWindowAttributes(display, id, &attributes);
  XSelectInput(display, id, attributes.your_event_mask & ~PropertyChangeMask);
  XSetWindowBackground(display, id, XBlackPixelOfScreen(attributes.screen));
}

/// Asks the window manager, and returns false if none offers fullscreen. SDL's own fullscreen warps
/// the pointer, which the server takes for user input: the idle time restarts, and KDE unlocks a
/// screen that it has just locked.
bool ask_for_fullscreen(SDL_Window& window, bool fullscreen) {
  const auto [display, id] = native_window(window).value().info.x11;
  const WindowManager manager(*display);
  if (!manager.offers_fullscreen()) return false;
  manager.set_fullscreen(id, fullscreen);
  return true;
}

/// A window manager gives no focus to a new window whose last input was at time 0.
void ask_for_no_focus(SDL_Window& window) {
  const auto [display, id] = native_window(window).value().info.x11;
  const long never = 0;
  XChangeProperty(display, id, XInternAtom(display, "_NET_WM_USER_TIME", False),
                  XInternAtom(display, "CARDINAL", False), 32, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(&never), 1);
}

class X11System final : public WindowSystem {
 public:
  X11System(std::unique_ptr<X11> x11, Background& background)
      : x11_(std::move(x11)), background_(&background) {}

  bool display_is_off() override { return x11_->display_is_off(); }
  /// Avoids SDL's version, which blocks on D-Bus and lets X11 blank if a service has answered.
  void keep_display_awake(bool awake, bool is_off) override {
    if (awake != (inhibit_ != nullptr)) {
      inhibit_ = awake ? std::make_unique<WakingInhibit>(*background_) : nullptr;
      x11_->suspend_saver(awake);
      next_waking_ = {};
    }
    const bool wants_off = awake && is_off && inhibit_->has_woken();
    if (std::exchange(wants_off_, wants_off) != wants_off) next_waking_ = {};
    // Some savers and lockers go by the idle time alone, so reset that time every 30 seconds.
    const Nanos now = steady_now();
    if (!awake || now < next_waking_) return;
    next_waking_ = now + std::chrono::seconds(30);
    if (!wants_off || saver_follows_x11() || !x11_->power_off_display()) x11_->wake_display();
  }
  HeldKeys held_keys() override { return x11_->held_keys(); }
  /// SDL's answer stays stale until SDL itself has seen the pointer move.
  std::optional<Point> pointer() override { return x11_->pointer(); }
  std::optional<double> scale(int /*display*/) override { return x11_->scale(); }
  std::optional<std::vector<MonitorInfo>> monitors() override { return x11_->monitors(); }
  std::optional<Point> centre_of(SDL_Window& window) override {
    const std::optional<std::uint64_t> id = system_id(window);
    return id ? x11_->centre_of(*id) : std::nullopt;
  }
  std::optional<std::uint64_t> system_id(SDL_Window& window) override {
    const auto native = native_window(window);
    return native ? std::optional(native->info.x11.window) : std::nullopt;
  }
  void set_fullscreen(SDL_Window& window, bool fullscreen) override {
    if (ask_for_fullscreen(window, fullscreen) || !fullscreen) return;
    SDL_Rect monitor;
    sdl::check(SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(&window), &monitor), "go fullscreen");
    SDL_SetWindowPosition(&window, monitor.x, monitor.y);
    SDL_SetWindowSize(&window, monitor.w, monitor.h);
  }
  void show_cover(SDL_Window& window, bool takes_keyboard) override {
    hide_properties_from_sdl(window);
    ask_for_fullscreen(window, true);
    if (!takes_keyboard) ask_for_no_focus(window);
    SDL_ShowWindow(&window);
    if (takes_keyboard) take_keyboard(window);
  }
  /// A keyboard grab counts as beneath the covers, unless the grabber shows above them: an open
  /// menu, or the shell of GNOME or Cinnamon as it fades to the lock screen.
  bool keyboard_is_beneath(std::span<SDL_Window* const> covers) override {
    if (x11_->keyboard_is_grabbed())
      return !x11_->popup_is_on_top() && !desktop_is_one_of({"gnome", "x-cinnamon"});
    const std::optional<std::uint64_t> focus = x11_->focus();
    return focus &&
           std::ranges::none_of(covers, [&](SDL_Window* own) { return system_id(*own) == focus; });
  }
  void take_keyboard(SDL_Window& cover) override {
    const auto [display, id] = native_window(cover).value().info.x11;
    WindowManager(*display).activate(id);
  }
  std::shared_ptr<void> overhear_input(const InputListener& listener) override {
    // Never null, so that the backend polls the pointer even where there are no raw events.
    return std::make_shared<std::shared_ptr<void>>(overhear_x11_input(listener));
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
  Nanos next_waking_{};
  bool wants_off_ = false;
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
