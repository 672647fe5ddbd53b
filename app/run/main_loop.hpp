// The loop of every live run: wait, take events, tick, draw. What input means is up to a `Mode`.
#pragma once

#include "app/art/asset_cache.hpp"
#include "app/run/events.hpp"

namespace lull {

class Mode {
 public:
  virtual ~Mode() = default;

  /// The windows have been opened, for the first time or anew.
  virtual void begin() {}
  virtual void handle(const Input& input, Nanos now) = 0;
  /// The window manager asked to close a window.
  virtual void close_requested() = 0;
  /// Once in each turn of the loop. True asks for frames even while the scene is paused.
  virtual bool update(Nanos now) = 0;
  virtual void draw_over(DrawList& list, Nanos now) = 0;
  virtual void presented(Nanos /*now*/) {}
};

class MainLoop {
 public:
  MainLoop(const Venue& venue, const Settings& settings, AssetCache& assets, Warnings& warnings);

  /// Returns when the mode quits, the time is up, the host goes or a signal comes.
  void run(Mode& mode, std::optional<double> time_limit_s);
  void quit() { running_ = false; }
  /// Whether it was a signal that ended the run.
  bool terminated() const { return terminated_; }

  void apply(const Settings& settings);
  /// Skips ahead, with a progress bar if that takes long. A signal ends it, and the run.
  void seek(Ticks ticks);

  /// Back to the seed's first frame.
  void restart();

  bool paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }
  /// Call after the loop was held up on purpose.
  void resume() {
    suspend_time();
    was_playing_.reset();
  }

  WindowSet& wall() { return wall_; }
  const General& general() const { return general_; }
  const QualityGovernor& governor() const { return governor_; }
  Frame frame() const {
    return {clock_.lag(), governor_.quality(), general_.fps, governor_.delivery()};
  }
  bool reduced_motion() const { return context_.reduced_motion; }
  Controls controls() const { return controllers_ ? controllers_->held() : Controls{}; }
  void listen_to_controllers() {
    if (!controllers_) controllers_.emplace();
  }

 private:
  void suspend_time();
  void wait_for_events(Mode& mode, Nanos until);
  void dispatch(Mode& mode, const SDL_Event& event);
  /// Looks at what no event tells of.
  void survey(Mode& mode, Nanos now);
  void follow_motion_preference();
  void show_frame(Mode& mode, Nanos now);
  int target_fps() const;

  sdl::Subsystem events_{SDL_INIT_EVENTS};
  AssetCache* assets_;
  SceneContext context_;
  General general_;
  WindowSet wall_;
  std::optional<Controllers> controllers_;
  FixedClock clock_;
  FramePacer pacer_;
  QualityGovernor governor_;
  Nanos next_survey_{};
  Nanos next_battery_check_{};
  bool running_ = true;
  bool terminated_ = false;
  bool paused_ = false;
  std::optional<bool> was_playing_;
  bool stale_ = true;  ///< something happened that a paused picture may need to show
  bool display_off_ = false;
  bool on_battery_ = false;
};

}  // namespace lull
