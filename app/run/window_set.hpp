// Opens and owns the windows to draw in: a single one, or one for each monitor as they come and go.
#pragma once

#include <functional>

#include "app/backend/backend.hpp"
#include "app/run/arrangement.hpp"

namespace lull {

class WindowSet {
 public:
  using Monitors = std::vector<MonitorInfo>;
  /// Picks those that get a cover or a wallpaper out of all the monitors.
  using Choice = std::function<Monitors(const Monitors&)>;

  /// Throws if there is no monitor, or a window can't be opened.
  WindowSet(Backend& backend, WindowRequest request, const General& general, Choice choice);

  WindowRole role() const { return request_.role; }
  bool is_kiosk() const { return request_.is_kiosk; }
  /// Only a kiosk or a wallpaper may have none. They are in the order of the monitors.
  std::size_t size() const { return windows_.size(); }
  Window& operator[](std::size_t index) const { return *windows_[index]; }
  bool holds(const Window* window) const { return index_of(window) < size(); }
  bool can_be_seen() const;

  /// Whether it is a small preview in another program's window.
  bool is_little(std::size_t index) const;
  /// The present bounds, size and scale of that window.
  Monitor monitor(std::size_t index) const;

  /// The name of the monitor that the window is on now, or "" if that is not known.
  std::string monitor_name(std::size_t index) const;
  bool fills_every_monitor() const { return size() == all_.size(); }

  void adapt(const General& general);
  /// Asks for the choice again, and opens or closes only the windows that it changes. Returns true
  /// if there were any.
  bool follow_choice();

  /// Whether the windows no longer match the monitors.
  bool monitors_have_changed() const;
  /// Opens the windows anew, and returns true if it did. With no monitor left, the old ones stay.
  bool follow_monitors();

  /// Converts a position in a window's device pixels to logical pixels. The result is relative to
  /// the window, or for a cover (a saver's or kiosk's window) to the whole desktop.
  Vec2 to_logical(const Window* window, Vec2 position) const;
  /// The pointer's position on the desktop in logical pixels, if the window system tells it.
  std::optional<Vec2> pointer() const;

 private:
  Monitors wanted_monitors() const;
  std::size_t index_of(const Window* window) const;
  void open(Monitors monitors);
  void reopen();
  Vec2 from_desktop_units(Vec2 position) const;

  Backend* backend_;
  WindowRequest request_;
  std::optional<double> chosen_scale_;
  Choice choice_;
  Monitors all_;
  Monitors monitors_;  ///< the one for which each window was opened
  std::vector<std::unique_ptr<Window>> windows_;
};

}  // namespace lull
