// All of a venue's screens, each with its show.
#pragma once

#include <functional>

#include "app/composition/composition.hpp"
#include "app/run/screen.hpp"

namespace lull {

/// What every live run shares.
struct Services {
  Art& art;
  Warnings& warnings;
};

class WindowSet {
 public:
  /// The stage's view is ignored: each screen has its own.
  WindowSet(const Venue& venue, SceneContext context, Services services);

  /// Follows changed settings.
  void adapt(const SceneContext& context);
  bool monitors_changed() const { return layout() != layout_; }
  /// Opens the windows anew if monitors came, went or moved. True if it did.
  bool follow_monitors();
  bool follow_host() const { return screens_.front().follow_host(); }

  /// Only the first show is heard.
  void advance(Ticks ticks);
  void skip(Ticks ticks);

  /// `draw_over` adds to the first screen's picture.
  void present(const Frame& frame, const std::function<void(DrawList&)>& draw_over);

  bool visible() const { return std::ranges::any_of(screens_, &Screen::visible); }
  Screen* find(Uint32 window_id);
  std::span<Screen> screens() { return screens_; }
  Composition& first_show() { return *shows_.front(); }
  desktop::Desktop& desktop() { return *desktop_; }

  /// From a position in a window's events to logical pixels: of the window, or of the whole desktop
  /// when the wall covers it.
  Vec2 to_logical(const Screen& screen, Vec2 position) const;
  /// The same for the pointer, where the system tells where it is without its moving.
  std::optional<Vec2> pointer() const;

 private:
  void start_video();
  void open_screens();
  std::vector<Rect> layout() const;
  void place_shows();

  Venue venue_;
  SceneContext context_;
  General general_;
  Services services_;
  std::optional<sdl::Subsystem> video_;
  std::unique_ptr<desktop::Desktop> desktop_;
  std::vector<Rect> layout_;
  std::vector<Screen> screens_;
  std::vector<Monitor> monitors_;
  std::vector<Placement> placements_;
  std::vector<std::unique_ptr<Composition>> shows_;  ///< none for a screen that stays black
  DrawList list_;
};

}  // namespace lull
