// One live run: its settings, its windows with a screen for each, and the time that they share.
#pragma once

#include "app/base/progress.hpp"
#include "app/run/mode.hpp"
#include "app/run/screen.hpp"
#include "app/run/services.hpp"
#include "app/run/window_set.hpp"

namespace lull {

/// What the desktop says of its user and its machine.
struct DesktopState {
  bool prefers_reduced_motion = false;
  bool on_battery = false;
};

class Run {
 public:
  Run(const Services& services, const WindowRequest& request, const Configuration& configuration);

  // For modes.
  const Services& services() const { return services_; }
  const General& general() const { return settings_.general; }
  bool reduced_motion() const { return settings_.context.reduced_motion; }
  const WindowSet& windows() const { return windows_; }
  const Screen& first_screen() const { return screens_.front(); }
  Composition& first_composition() const { return playbacks_.front()->composition; }

  /// Whether its schedule has it show nothing.
  bool is_off() const { return settings_.off; }
  /// The entry of its schedule that holds, if any does.
  const std::optional<ScheduleEntry>& hours() const { return hours_; }

  void apply(const Configuration& configuration);
  /// Draws the first screen's run smaller, within that part of its window. It stays the same run.
  void confine(std::optional<Rect> room);
  /// Makes its scenes anew, from the library as it is now.
  void reload();
  /// Jumps ahead, with a progress bar if that takes long.
  void seek(Ticks ticks) { seek_.emplace(ticks); }
  /// Back to the seed's first frame.
  void restart();
  bool paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }
  bool is_playing() const { return !paused_ && !concealed_ && windows_.can_be_seen(); }
  /// `exit-after` no longer ends it.
  void drop_time_limit();
  void end() { ended_ = true; }
  /// Takes the picture away for good, and keeps the input until that time. A later call moves it.
  void conceal_until(Nanos time);

  // For the loop.
  bool has_ended(Nanos now) const { return ended_ || now >= end_time_; }
  void follow(const DesktopState& desktop_state);
  void follow_schedule();
  /// True if the windows were opened anew.
  bool follow_monitors();
  /// Something happened that a paused picture may need to show.
  void invalidate();
  /// Frames are about to stop on purpose.
  void suspend();
  /// Shows the frame that has been due longest, if any is. Returns when to call again.
  Nanos show_frame(Mode& mode);

 private:
  RunSettings settings_now(WindowRole role, const SceneContext& context) const;
  void refresh();
  bool shares_playback() const;
  void clear_screens();
  void adapt_screens();
  void follow_window_sizes();
  void follow_loading();
  bool collect(Nanos now);
  RateWish rate_wish() const;
  /// The screen whose frame is due first, and when.
  std::pair<std::size_t, Nanos> first_due() const;

  Services services_;
  Configuration configuration_;
  std::time_t time_;  ///< on the wall clock, as of the last look at the schedule
  std::optional<ScheduleEntry> hours_;
  RunSettings settings_;
  std::optional<Rect> room_;
  DesktopState desktop_;
  WindowSet windows_;
  std::vector<Monitor> monitors_;
  std::vector<std::unique_ptr<Playback>> playbacks_;
  std::vector<Screen> screens_;
  DrawList list_;

  FixedClock clock_;
  std::optional<Seek> seek_;
  std::optional<double> time_limit_s_;  ///< until it starts to count
  Nanos end_time_ = Nanos::max();
  bool is_loading_ = services_.loading != nullptr;
  bool paused_ = false;
  bool concealed_ = false;
  bool ended_ = false;
};

}  // namespace lull
