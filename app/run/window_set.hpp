// Opens and owns the windows to draw in: a single one, or one for each monitor as they come and go.
#pragma once

#include "app/backend/backend.hpp"
#include "app/run/arrangement.hpp"

namespace lull {

class WindowSet {
 public:
  /// Throws if there is no monitor, or a window can't be opened.
  WindowSet(Backend& backend, const WindowRequest& request, const General& general);

  WindowRole role() const { return request_.role; }
  /// There is always at least one window. The first is on the primary monitor.
  std::size_t size() const { return windows_.size(); }
  Window& operator[](std::size_t index) const { return *windows_[index]; }
  bool holds(const Window* window) const { return index_of(window) < size(); }
  bool can_be_seen() const;

  /// The present bounds, size and scale of that window.
  Monitor monitor(std::size_t index) const;

  void adapt(const General& general);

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
  std::vector<Rect> wanted_monitors() const;
  std::size_t index_of(const Window* window) const;
  void open(std::vector<Rect> bounds);
  Vec2 from_desktop_units(Vec2 position) const;

  Backend* backend_;
  WindowRequest request_;
  std::optional<double> chosen_scale_;
  Arrangement arrangement_;
  std::vector<Rect> bounds_;
  std::vector<std::unique_ptr<Window>> windows_;
};

}  // namespace lull
