// A run is one showing of scenes in a set of windows. It holds the settings, the windows, a
// `Screen` that draws each window, and the clock that they share.
#pragma once

#include <map>

#include "app/base/progress.hpp"
#include "app/run/channels.hpp"
#include "app/run/services.hpp"
#include "app/run/window_set.hpp"

namespace lull {

/// Decides what input means in a run, and what is drawn over its scenes.
class Mode {
 public:
  virtual ~Mode() = default;

  /// Called when the run's windows open or reopen, and when a run in front of them has ended.
  virtual void begin(Nanos /*now*/) {}
  /// Positions are in logical pixels.
  virtual void handle(const Input& input, Nanos now) = 0;
  /// The window manager asked to close a window.
  virtual void close_requested() = 0;

  /// Called in each iteration of the loop. Return true to get a frame even while paused.
  virtual bool update(Nanos now) = 0;
  /// The latest time for the next call of `update`. The loop calls it once a second anyway.
  virtual Nanos next_update() const { return Nanos::max(); }
  virtual Needs needs() const = 0;

  /// Draws over the scene, on each screen.
  virtual void draw_over(DrawList& /*list*/, double /*scale*/, Nanos /*now*/) {}
  /// Called after each frame, also the black ones that show while the scene is loading.
  virtual void presented(Nanos /*now*/) {}
};

/// What the desktop says of its user and its machine.
struct DesktopState {
  bool prefers_reduced_motion = false;
  bool on_battery = false;
};

class Run {
 public:
  Run(const Services& services, const WindowRequest& request, const Configuration& configuration);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  // These are for a `Mode` to call.
  const Services& services() const { return services_; }
  const General& general() const { return settings_.general; }
  /// Whether motion is to be reduced, and some scene of the playlist can do that only by pausing.
  bool pauses_for_reduced_motion() const { return pauses_for_reduced_motion_; }
  const WindowSet& windows() const { return windows_; }
  /// These two are for an ordinary window, which has one of each.
  const Screen& first_screen() const { return screens_.front(); }
  Composition& first_composition() const { return playbacks_.front()->composition; }
  bool any_composition(const std::function<bool(Composition&)>& test) const;

  /// The wall-clock time that the clocks show.
  std::time_t time() const { return time_; }
  /// Whether the schedule says to show nothing on any monitor at this hour.
  bool is_off() const;
  /// The sections of the schedule's entries that cover this hour, for whichever monitor.
  const std::vector<std::string>& hours() const { return hours_; }
  /// Whether a kiosk keeps off a monitor only because Lull's window is there.
  bool makes_way() const { return makes_way_; }

  void apply(const Configuration& configuration);
  /// Fits the first screen's picture into `room` (device pixels). Nullopt restores its full size.
  /// With a `size`, in logical pixels, the picture is that of another screen.
  void confine(std::optional<Rect> room, std::optional<Vec2> size = {});
  /// Creates the scenes again, after a script or a file that they use has changed.
  void reload();
  /// Jumps ahead, with a progress bar if that takes long.
  void seek(Ticks ticks) { seek_.emplace(ticks); }
  /// Begins that far into the scenes (`--at`), also when a change of monitors starts them again.
  void start_at(Ticks ticks) { seek(start_ticks_ = ticks); }
  /// Goes back to the first frame, keeping the same random seed.
  void restart();
  bool paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }
  bool is_playing() const { return !paused_ && !concealed_ && windows_.can_be_seen(); }
  /// From now on the `exit-after` setting does not end the run.
  void drop_time_limit();
  void end() { ended_ = true; }
  /// Hides the picture for good, and ends the run at `time`. A later call can change that time.
  void conceal_until(Nanos time);

  // These are for `MainLoop` to call.
  bool has_ended(Nanos now) const { return ended_ || now >= end_time_; }
  void follow(const DesktopState& desktop_state);
  /// Follows the schedule, and the monitors that a kiosk must keep off.
  void follow_time();
  /// Call this when the monitors have changed. Returns true if the windows were opened anew.
  bool follow_monitors();
  /// Asks for a new frame even while paused, since something visible may have changed.
  void invalidate();
  /// Call this before a deliberate gap in the frames, so that the gap is not taken for slowness.
  void suspend();
  /// Shows the frame that has been due longest, if any is. Returns when to call again.
  Nanos show_frame(Mode& mode);

 private:
  RunSettings settings_now(WindowRole role, const Configuration& configuration,
                           const SceneContext& context) const;
  std::vector<std::string> hours_now() const;
  WindowSet::Monitors choose_monitors(const WindowRequest& request, const WindowSet::Monitors& all);
  void claim_covered_monitors();
  void refresh();
  void follow_reduced_motion();
  void clear_screens();
  void adapt_screens();
  void adapt_channel(Channel& channel, std::span<const Monitor> monitors);
  void follow_window_sizes();
  void follow_loading();
  bool collect(Nanos now);
  RateWish rate_wish() const;
  /// The screen whose frame is due first, and when.
  std::pair<std::size_t, Nanos> first_due() const;

  Services services_;
  Configuration configuration_;
  std::time_t time_;  ///< the wall-clock time of this iteration, for the schedule and the clocks
  std::vector<std::string> hours_;
  RunSettings settings_;  ///< for a monitor that has no look of its own
  std::optional<Rect> room_;
  std::optional<Vec2> size_in_room_;
  bool makes_way_ = false;
  DesktopState desktop_;
  WindowSet windows_;
  std::map<std::string, std::unique_ptr<os::Lock>> claims_;  ///< by the name of a covered monitor
  std::vector<Monitor> monitors_;
  std::vector<Channel> channels_;
  std::vector<Playback*> playbacks_;  ///< those of the channels; none while loading
  std::vector<Screen> screens_;
  DrawList list_;

  FixedClock clock_;
  Ticks start_ticks_ = 0;
  std::optional<Seek> seek_;
  std::optional<double> time_limit_s_;  ///< `exit-after`, until its countdown starts
  Nanos end_time_ = Nanos::max();
  bool is_loading_ = services_.loading != nullptr;
  bool paused_ = false;
  bool pauses_for_reduced_motion_ = false;
  bool concealed_ = false;
  bool ended_ = false;
};

}  // namespace lull
