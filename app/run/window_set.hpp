// The windows of one role: a single one, or one for each monitor as monitors come and go.
#pragma once

#include "app/backend/backend.hpp"
#include "app/run/arrangement.hpp"

namespace lull {

class WindowSet {
 public:
  /// Throws if there is no monitor, or a window can't be opened.
  WindowSet(Backend& backend, const WindowRequest& request, const General& general);

  WindowRole role() const { return request_.role; }
  /// At least one. The first is on the primary monitor.
  std::size_t size() const { return windows_.size(); }
  Window& operator[](std::size_t index) const { return *windows_[index]; }
  bool holds(const Window* window) const { return index_of(window) < size(); }
  bool can_be_seen() const;

  /// What a window shows, as it is now.
  Monitor monitor(std::size_t index) const;

  void adapt(const General& general);

  /// Whether the windows no longer match the monitors.
  bool monitors_have_changed() const;
  /// Opens the windows anew, and says if it did. With no monitor left they stay, until one returns.
  bool follow_monitors();

  /// From one of these windows' device pixels to logical ones: of the window, or of the whole
  /// desktop for a cover.
  Vec2 to_logical(const Window* window, Vec2 position) const;
  /// The pointer on the covered desktop in the same way, where the system tells where it is.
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
