// desktop.hpp for X11 and Wayland.
#include "app/desktop/desktop.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/x11.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

constexpr BusObject portal{"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                           "org.freedesktop.portal.Settings"};

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool on_wayland() { return std::string_view(SDL_GetCurrentVideoDriver()) == "wayland"; }

class LinuxDesktop final : public Desktop {
 public:
  LinuxDesktop() : x11_(on_wayland() ? nullptr : X11::connect()) {
    bus_.subscribe(portal, "SettingChanged");
    read_preference();
  }

  bool prefers_reduced_motion() override {
    if (bus_.signalled()) read_preference();
    return reduced_motion_;
  }

  bool knows_pointer() override { return x11_ != nullptr; }
  bool display_is_off() override { return x11_ && x11_->display_is_off(); }
  bool key_is_still_held() override { return x11_ && x11_->key_is_still_held(); }
  std::optional<double> scale(int /*display*/) override {
    if (on_wayland()) return 1.0;
    return x11_ ? x11_->scale() : std::nullopt;
  }
  std::vector<Rect> monitor_layout() override {
    return x11_ ? x11_->monitors() : std::vector<Rect>();
  }

 private:
  /// Older portals lack the standard key, but pass on GNOME's.
  void read_preference() {
    reduced_motion_ =
        bus_.ask(portal, "Read", {"org.freedesktop.appearance", "reduced-motion"}) == 1 ||
        bus_.ask(portal, "Read", {"org.gnome.desktop.interface", "enable-animations"}) == 0;
  }

  std::unique_ptr<X11> x11_;
  SessionBus bus_;
  bool reduced_motion_ = false;
};

}  // namespace

void prepare_video(bool hosted) {
  // Naming the drivers also keeps SDL from settling for its invisible "offscreen" one.
  if (hosted) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
  } else {
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                variable("WAYLAND_DISPLAY").empty() ? "x11,kmsdrm" : "wayland,x11");
  }
  SDL_SetHint("SDL_VIDEO_X11_EXTERNAL_WINDOW_INPUT", "0");  // for sdl2-compat
  forbid_starting_a_bus();
  exit_when_x11_goes(1);
}

bool may_have_gpu() {
  constexpr std::array devices{"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl",
                               "/dev/dxg"};
  return std::ranges::any_of(devices, [](const char* device) {
    std::error_code unknown;
    return std::filesystem::exists(device, unknown);
  });
}

bool windows_have_surfaces() {
  return !on_wayland() && lower_case(SDL_GetCurrentVideoDriver()) != "kmsdrm";
}

std::string display_name() {
  const std::string_view wayland = variable("WAYLAND_DISPLAY");
  const std::string_view x11 = variable("DISPLAY");
  // ":0" and ":0.0" are the same display.
  return std::string(wayland.empty() ? x11.substr(0, x11.find('.', x11.rfind(':'))) : wayland);
}

std::unique_ptr<Desktop> open_desktop() { return std::make_unique<LinuxDesktop>(); }

bool can_install_screensaver() { return false; }

void install_screensaver() {
  throw std::runtime_error("each Linux desktop has its own way to choose a screensaver");
}

}  // namespace lull::desktop
