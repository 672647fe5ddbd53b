// Window operations that SDL lacks or gets wrong, implemented for each window system. A "cover" is
// a window in which Lull shows the screensaver or a kiosk over a whole monitor.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "app/desktop/monitor_info.hpp"
#include "engine/core/background.hpp"
#include "engine/core/geometry.hpp"
#include "engine/rules/pacing.hpp"
#include "engine/scene/input.hpp"

struct SDL_Window;

namespace lull::desktop {

/// Sets SDL's hints, before SDL starts. `hosted` means that Lull draws in another program's window.
void prepare_video(bool hosted);

/// Returns false only if the machine certainly has no GPU.
bool may_have_gpu();
/// Whether SDL can share a window's pixels with the window system, without a GPU.
bool windows_have_surfaces();

/// Tracks a window's refresh rate and visibility. This base class knows only SDL's stated rate.
class WindowWatch {
 public:
  explicit WindowWatch(SDL_Window& window) : window_(&window) {}
  virtual ~WindowWatch() = default;
  WindowWatch(const WindowWatch&) = delete;
  WindowWatch& operator=(const WindowWatch&) = delete;

  /// Updates the state from the window system. It is cheap enough to call once a second.
  virtual void poll() { tracker_.set_stated_hz(stated_hz()); }
  /// Called when the window must be repainted.
  virtual void expose() {}
  /// Calls `send`, which sends the frame and returns false if there was nothing to send.
  virtual void present(const std::function<bool()>& send) { send(); }

  virtual Refresh refresh() const { return tracker_.refresh(); }
  virtual bool takes_frame() const { return true; }
  virtual bool is_covered() const { return false; }

 protected:
  /// The display's refresh rate in hertz as SDL states it, or 0 if it is unknown.
  int stated_hz() const;

  SDL_Window* window_;
  RefreshTracker tracker_;
};

/// A window that SDL did not create: either a wallpaper, or another program's window in which Lull
/// has been asked to draw.
class ForeignWindow {
 public:
  virtual ~ForeignWindow() = default;
  virtual SDL_Window& window() = 0;
  /// Updates the window's size and stacking order. Returns false once the window has gone.
  virtual bool follow() = 0;

  /// Called when the window must be repainted.
  virtual void expose() {}
  virtual bool is_covered() const { return false; }
};

/// Opens another program's window for Lull to draw in, or the desktop's root window if there is no
/// id. Throws BadInput if there is no such window.
std::unique_ptr<ForeignWindow> open_host(std::optional<std::uint64_t> id);

/// Each query is cheap enough to make once a second. The defaults here are harmless answers for a
/// system that gives none.
class WindowSystem {
 public:
  using InputListener = std::function<void(Input::Type)>;

  virtual ~WindowSystem() = default;

  virtual bool display_is_off() { return false; }
  /// Whether SDL_QUIT has come from the system's own Quit command, and not from a signal.
  virtual bool quit_came_from_menu() { return false; }
  /// Keeps the display on while `awake`, waking it first. Some systems need a call every second.
  /// With `is_off` too, it only holds off the desktop's saver, and powers the display off if it
  /// can.
  virtual void keep_display_awake(bool awake, bool is_off);
  /// Keeps the computer from going to sleep by itself. Call it after `keep_display_awake`.
  virtual void keep_computer_awake(bool /*awake*/) {}
  virtual HeldKeys held_keys() { return {}; }
  /// The pointer's position on the desktop, if the system reports it.
  virtual std::optional<Point> pointer();
  /// Whether a picture tears unless presenting waits for the display.
  virtual bool needs_vsync() { return true; }
  /// The user's scale factor, on systems that measure windows in device pixels.
  virtual std::optional<double> scale(int /*display*/) { return std::nullopt; }
  /// Returns nothing if the caller should use SDL's list of displays.
  virtual std::optional<std::vector<MonitorInfo>> monitors() { return std::nullopt; }
  /// The name of one of SDL's displays. Two of them may have the same.
  virtual std::string name_of_display(int display);
  /// The window's middle on the desktop, if the system knows better than SDL.
  virtual std::optional<Point> centre_of(SDL_Window& /*window*/) { return std::nullopt; }

  /// The id by which other programs know the window, if there is one.
  virtual std::optional<std::uint64_t> system_id(SDL_Window& /*window*/) { return std::nullopt; }

  /// For a window other than a cover. The window may still be hidden. Throws if the system refuses.
  virtual void set_fullscreen(SDL_Window& window, bool fullscreen);
  /// Shows a monitor-sized window above all others, and may give it the keyboard focus. The
  /// keyboard is never grabbed, because a grab would keep a screen locker from starting.
  virtual void show_cover(SDL_Window& window, bool takes_keyboard);

  /// Whether key presses would go to a window that lies hidden beneath the covers.
  virtual bool keyboard_is_beneath(std::span<SDL_Window* const> /*covers*/) { return false; }
  virtual void take_keyboard(SDL_Window& cover);

  /// Calls the listener on another thread for input to any window, until the result is destroyed.
  virtual std::shared_ptr<void> overhear_input(const InputListener& /*listener*/) {
    return nullptr;
  }
  /// Makes a cover invisible, yet stops input reaching other windows until the result is destroyed.
  virtual std::shared_ptr<void> conceal(SDL_Window& window);

  /// Opens a window behind all others. An SDL_SYSWMEVENT means that it is time to call `follow`.
  virtual std::unique_ptr<ForeignWindow> open_wallpaper(Rect /*monitor*/) {
    throw std::runtime_error("--wallpaper can't work here: there is no X11 or Wayland desktop");
  }

  /// The watch must not outlive the window.
  virtual std::unique_ptr<WindowWatch> watch(SDL_Window& window) {
    return std::make_unique<WindowWatch>(window);
  }
};

/// SDL's video must be running. The result must not outlive `background`.
std::unique_ptr<WindowSystem> open_window_system(Background& background);

}  // namespace lull::desktop
