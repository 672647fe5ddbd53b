// The interface through which the main loop draws in a window, whatever the window system.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/config/general.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/rules/pacing.hpp"

namespace lull {

enum class WindowRole {
  window,     ///< an ordinary one, with a frame
  cover,      ///< over all of one monitor, for the saver and the kiosk
  hosted,     ///< another program's window, whose input stays with that program
  wallpaper,  ///< the background of the desktop or lock screen on one monitor; it takes no input
};

/// Whether Lull opens one window of this role on each monitor.
constexpr bool is_for_each_monitor(WindowRole role) {
  return role == WindowRole::cover || role == WindowRole::wallpaper;
}

struct WindowRequest {
  WindowRole role = WindowRole::window;
  bool fullscreen = false;                 ///< for an ordinary window
  std::optional<std::uint64_t> host_id{};  ///< the window to draw in; unset: the root window
  std::optional<Size> size{};              ///< for an ordinary window, in device pixels
  PainterChoice painter{};
  /// A kiosk's covers make way for Lull's own window, and may leave every monitor alone.
  bool is_kiosk = false;
  std::string monitor{};  ///< the one on which an ordinary window opens, if not the first
  /// A wallpaper's windows go to Lull's plug-in for GNOME or KDE, which shows them where they
  /// belong.
  bool is_for_plug_in = false;
  /// A wallpaper is the background of a lock screen, and not of the desktop.
  bool is_for_lock_screen = false;
};

class Window {
 public:
  virtual ~Window() = default;

  /// The present size in device pixels. The list to present must have a canvas of this size.
  virtual Size size() const = 0;
  /// Device pixels for each logical pixel, as used by `--scale auto`.
  virtual double scale() const = 0;
  /// False while it is minimised or covered, or its display is off.
  virtual bool can_be_seen() const = 0;

  virtual Refresh refresh() const = 0;
  /// False while the window system is busy with the last frame. An event comes when it is ready.
  virtual bool takes_frame() const = 0;
  /// Paints the list and shows the result. This costs next to nothing if the picture is unchanged.
  virtual void present(const DrawList& list) = 0;
  virtual bool uses_gpu() const = 0;

  /// A point of the desktop on the monitor that an ordinary or hosted window is on, if known.
  virtual std::optional<Point> centre() const { return std::nullopt; }

  /// Makes a cover invisible for good. It stays open, so input still can't reach other windows.
  virtual void conceal() = 0;

  // The following methods are for ordinary windows only.
  virtual bool is_fullscreen() const = 0;
  /// Throws if the window system refuses.
  virtual void set_fullscreen(bool fullscreen) = 0;
  virtual void set_title(const std::string& title) = 0;
  virtual void raise() = 0;
  /// The id that lets a dialog be placed in front of this window, on X11 and Windows.
  virtual std::optional<std::uint64_t> system_id() const { return std::nullopt; }
};

/// Returns the system's scale if it has one, or else a scale that suits a screen of that size.
inline double automatic_scale(std::optional<double> system_scale, Size screen) {
  // The scale rises by 0.5 for each 540 pixels of the shorter side, so rotation does not change it.
  const double by_size = std::floor(std::min(screen.width, screen.height) / 540.0) / 2;
  return std::clamp(system_scale.value_or(by_size), 1.0, 3.0);
}

}  // namespace lull
