// A window, as the loop and the modes know it.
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
  hosted,     ///< another program's, which keeps its input
  wallpaper,  ///< under all others on one monitor; it takes no input
};

/// Whether there is one such window for each monitor.
constexpr bool is_for_each_monitor(WindowRole role) {
  return role == WindowRole::cover || role == WindowRole::wallpaper;
}

struct WindowRequest {
  WindowRole role = WindowRole::window;
  bool fullscreen = false;                 ///< for an ordinary window
  std::optional<std::uint64_t> host_id{};  ///< for a hosted one; none for the desktop's root
  std::optional<Size> size{};              ///< for an ordinary one, in device pixels
  PainterChoice painter{};
};

class Window {
 public:
  virtual ~Window() = default;

  /// In device pixels, now. The list to present must have this canvas.
  virtual Size size() const = 0;
  /// Device pixels to a logical one, for `--scale auto`.
  virtual double scale() const = 0;
  /// False while it is minimised or covered, or its display is off.
  virtual bool can_be_seen() const = 0;

  virtual Refresh refresh() const = 0;
  /// False while the window system is still busy with the last frame. An event ends that.
  virtual bool takes_frame() const = 0;
  /// Costs next to nothing if the picture is unchanged.
  virtual void present(const DrawList& list) = 0;
  virtual bool uses_gpu() const = 0;

  /// For a cover. Its picture goes for good, but it still keeps the input from other windows.
  virtual void conceal() = 0;

  // For an ordinary window.
  virtual bool is_fullscreen() const = 0;
  /// Throws if it is refused.
  virtual void set_fullscreen(bool fullscreen) = 0;
  virtual void set_title(const std::string& title) = 0;
  virtual void raise() = 0;
  /// By which a dialog can be put in front of it, on X11 and Windows.
  virtual std::optional<std::uint64_t> system_id() const { return std::nullopt; }
};

/// What the system says, else what suits a screen of that size.
inline double automatic_scale(std::optional<double> system_scale, Size screen) {
  // In half steps, by the shorter side, so that turning a screen upright changes nothing.
  const double by_size = std::floor(std::min(screen.width, screen.height) / 540.0) / 2;
  return std::clamp(system_scale.value_or(by_size), 1.0, 3.0);
}

}  // namespace lull
