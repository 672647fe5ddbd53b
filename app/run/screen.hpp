// What one window shows, and when: its playback, its pace and its quality.
#pragma once

#include "app/backend/window.hpp"
#include "app/composition/composition.hpp"
#include "app/run/arrangement.hpp"

namespace lull {

/// A composition that follows the run's clock. Monitors that mirror or span share one.
struct Playback {
  Playback(const Schema& schema, const RunSettings& settings, const SceneServices& services,
           int variation, Ticks start)
      : composition(schema, settings, services, variation), clock_ticks(start) {}

  Composition composition;
  Ticks clock_ticks;  ///< the run's clock, when the composition was last advanced
};

class Screen {
 public:
  /// Without a playback the screen is black. `scale_index` says which of the playback's scales is
  /// the placement's. Only the screens of one playback are `audible`.
  void show(Playback* playback, const Placement& placement, std::size_t scale_index, bool audible);

  /// Takes in what the background has finished. Returns false until the scene has finished loading
  /// in the background, and while the run is `seeking`.
  bool collect(Nanos now, std::time_t calendar_time, bool seeking);

  /// The run has gone back to its first frame.
  void restart() { lag_ = 0; }

  /// Asks for a new frame even while paused, since something visible may have changed.
  void invalidate() { stale_ = true; }
  /// Call this before a deliberate gap in the frames, so that the gap is not taken for slowness.
  void suspend() { governor_.suspend(); }

  /// When the screen's next frame should start. `Nanos::max()` means that none is needed.
  Nanos due(const Window& window, RateWish wish, bool playing) const;
  /// Starts a frame in the list. With no clock, as when paused, it shows the same moment again.
  void draw(DrawList& list, const Window& window, RateWish wish, FixedClock* clock, Nanos now,
            std::time_t calendar_time);
  /// Starts the scenes' background work. Call it just after presenting, when there is most time.
  void finish_frame();

  /// How the last frame was drawn.
  Frame frame() const;
  double measured_fps() const { return governor_.measured_fps(); }

 private:
  bool first_picture_is_ready() const {
    return playback_ != nullptr && !has_shown_scene_ && !waiting_since_;
  }
  void advance_to(Moment moment);

  Playback* playback_ = nullptr;
  Placement placement_;
  std::size_t scale_index_ = 0;
  FramePacer pacer_;
  QualityGovernor governor_;
  double lag_ = 0;
  Nanos drawn_at_{};
  Nanos rest_{};                        ///< how long the last picture stays valid
  std::optional<Nanos> waiting_since_;  ///< set while the background has the scene
  bool audible_ = false;
  bool has_shown_scene_ = false;
  bool is_rescaled_ = false;
  bool stale_ = true;
};

}  // namespace lull
