// What the SDL backend needs of each window system, beyond what SDL offers.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/rules/pacing.hpp"
#include "engine/scene/input.hpp"

struct SDL_Window;

namespace lull::desktop {

/// Sets SDL's hints for this system, before any part of SDL starts.
void prepare_video(bool hosted);

/// False only where there is surely none.
bool may_have_gpu();
/// Whether SDL can share a window's pixels with the window system, without a GPU.
bool windows_have_surfaces();

/// What the system says of one window. As it stands it knows the display's stated rate alone.
class WindowWatch {
 public:
  explicit WindowWatch(SDL_Window& window) : window_(&window) {}
  virtual ~WindowWatch() = default;
  WindowWatch(const WindowWatch&) = delete;
  WindowWatch& operator=(const WindowWatch&) = delete;

  /// Asks the system. It is cheap enough to do once a second.
  virtual void survey() { tracker_.set_stated_hz(stated_hz()); }
  /// The window must be painted afresh.
  virtual void expose() {}
  /// Calls `send`, which says whether there was anything to send.
  virtual void present(const std::function<bool()>& send) { send(); }

  virtual Refresh refresh() const { return tracker_.refresh(); }
  virtual bool takes_frame() const { return true; }
  virtual bool is_covered() const { return false; }

 protected:
  /// By SDL: a whole number, or 0.
  int stated_hz() const;

  SDL_Window* window_;
  RefreshTracker tracker_;
};

/// A window that SDL did not make: another program's, which has asked Lull to draw there, or a
/// wallpaper.
class ForeignWindow {
 public:
  virtual ~ForeignWindow() = default;
  virtual SDL_Window& window() = 0;
  /// Keeps up with its size, and with the windows around it. False once it has gone.
  virtual bool follow() = 0;

  /// The window must be painted afresh.
  virtual void expose() {}
  virtual bool is_covered() const { return false; }
};

/// No id means the desktop's root window. Throws BadInput if there is no such window.
std::unique_ptr<ForeignWindow> open_host(std::optional<std::uint64_t> id);

/// Questions to the window system. Each is cheap enough to ask once a second, and has a harmless
/// answer where the system gives none.
class WindowSystem {
 public:
  using InputListener = std::function<void(Input::Type)>;

  virtual ~WindowSystem() = default;

  virtual bool display_is_off() { return false; }
  /// Wakes it as this turns true. Some systems must be reminded, so repeat it once a second.
  virtual void keep_display_awake(bool awake);
  virtual HeldKeys held_keys() { return {}; }
  /// On the desktop, where the system tells that.
  virtual std::optional<Point> pointer();
  /// Whether a picture tears unless presenting waits for the display.
  virtual bool needs_vsync() { return true; }
  /// The user's scaling, where windows are measured in device pixels.
  virtual std::optional<double> scale(int /*display*/) { return std::nullopt; }
  /// Nothing where SDL's own list can be trusted.
  virtual std::optional<std::vector<Rect>> monitors() { return std::nullopt; }

  /// As other programs know the window, where they can.
  virtual std::optional<std::uint64_t> system_id(SDL_Window& /*window*/) { return std::nullopt; }

  /// For an ordinary window, which need not show yet. Throws if it is refused.
  virtual void set_fullscreen(SDL_Window& window, bool fullscreen);
  /// Shows a window that has its monitor's place and size, above all others and with the keyboard.
  /// It never grabs that, which would keep a screen locker from starting.
  virtual void show_cover(SDL_Window& window);

  /// Whether keys would go to a window other than these, which lies hidden beneath them.
  virtual bool keyboard_is_beneath(std::span<SDL_Window* const> /*covers*/) { return false; }
  virtual void take_keyboard(SDL_Window& cover);

  /// Tells of each input, whichever window gets it, for as long as the result lives. It calls the
  /// listener on another thread.
  virtual std::shared_ptr<void> overhear_input(const InputListener& /*listener*/) {
    return nullptr;
  }
  /// Makes a cover invisible. It keeps the input for as long as the result lives.
  virtual std::shared_ptr<void> conceal(SDL_Window& window);

  /// Behind all other windows there. It sends SDL_SYSWMEVENT when it should `follow` them.
  virtual std::unique_ptr<ForeignWindow> open_wallpaper(Rect /*monitor*/) {
    throw std::runtime_error("--wallpaper can't work here: there is no X11 or Wayland desktop");
  }

  /// The watch must not outlive the window.
  virtual std::unique_ptr<WindowWatch> watch(SDL_Window& window) {
    return std::make_unique<WindowWatch>(window);
  }
};

/// SDL's video must be running.
std::unique_ptr<WindowSystem> open_window_system();

}  // namespace lull::desktop
