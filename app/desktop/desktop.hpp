// What Lull needs of the window system and the desktop, beyond what SDL offers.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"

struct SDL_Window;

namespace lull::desktop {

/// Sets SDL's hints for this system, before its video starts.
void prepare_video(bool hosted);

/// False only where there is surely none.
bool may_have_gpu();
/// Whether SDL can share a window's pixels with the window system, without a GPU.
bool windows_have_surfaces();

/// Tells this session's display from the user's others.
std::string display_name();

/// Questions to the desktop. Each is cheap enough to ask once a second, and has a harmless answer
/// where the desktop gives none.
class Desktop {
 public:
  virtual ~Desktop() = default;

  virtual bool prefers_reduced_motion() { return false; }
  virtual bool display_is_off() { return false; }
  /// Whether some key has been down at every call, and since the desktop was opened.
  virtual bool key_is_still_held() { return false; }
  /// Whether SDL can tell where the pointer is on the desktop.
  virtual bool knows_pointer() { return true; }
  /// The user's scaling, where windows are measured in device pixels.
  virtual std::optional<double> scale(int /*display*/) { return std::nullopt; }
  /// Changes when a monitor comes, goes or moves. Empty where SDL's own list can be trusted.
  virtual std::vector<Rect> monitor_layout() { return {}; }
};

/// SDL's video must be running.
std::unique_ptr<Desktop> open_desktop();

/// A window of another program's, which has asked Lull to draw there.
class Host {
 public:
  virtual ~Host() = default;
  virtual SDL_Window& window() = 0;
  /// Follows the host's size. False once its window has gone.
  virtual bool follow() = 0;
};

/// The window that a screensaver daemon named in the environment.
std::optional<std::string> host_from_environment();

/// No id means the desktop's root window. Throws BadInput if there is no such window.
std::unique_ptr<Host> open_host(std::optional<std::uint64_t> id);

class IdleMonitor {
 public:
  virtual ~IdleMonitor() = default;
  /// Since the user's last input.
  virtual std::chrono::milliseconds idle_time() = 0;
  /// Whether something, such as a video, has asked that no screensaver start.
  virtual bool inhibited() = 0;
};

/// Throws, naming what to use instead, on a desktop that does not tell when the user is idle.
std::unique_ptr<IdleMonitor> open_idle_monitor();

/// Whether `install_screensaver` can work here.
bool can_install_screensaver();
/// Makes Lull the system's screensaver, or throws with the reason.
void install_screensaver();

}  // namespace lull::desktop
