// Draws the frames of one window: decides when each is due, and at what quality to draw it.
#pragma once

#include "app/backend/window.hpp"
#include "app/composition/composition.hpp"
#include "app/run/arrangement.hpp"

namespace lull {

/// A `Composition` (scenes and captions) in play. Monitors that mirror or span share one.
struct Playback {
  Playback(const Schema& schema, const RunSettings& settings, const SceneServices& services,
           int variation, Ticks start)
      : composition(schema, settings, services, variation), clock_ticks(start) {}

  Composition composition;
  Ticks clock_ticks;  ///< the shared clock's reading when the composition was last advanced
};

class Screen {
 public:
  /// Sets what to show; a null `playback` gives black. `scale_index` says which of the playback's
  /// scales the placement has. Set `audible` for the screens of one playback only.
  void show(Playback* playback, const Placement& placement, std::size_t scale_index, bool audible);

  void set_rotation(Rotation rotation) { rotation_ = rotation; }

  /// Sends the scene to the background to catch up, if there is no usable picture to draw anyway.
  /// With a usable picture, `present` does that instead, so that no frame is delayed.
  void start_urgent_work(bool seeking);
  /// Takes in what the background has finished. Returns false until the scene has finished loading
  /// in the background, and while the run is `seeking`.
  bool collect(Nanos now, std::time_t calendar_time, bool seeking);

  /// Call this when the scenes have gone back to their first frame.
  void restart() { lag_ = 0; }

  /// Call this when the playback is about to be made anew.
  void forget_scene() { has_shown_scene_ = false; }

  /// Asks for a new frame even while paused, since something visible may have changed.
  void invalidate() { stale_ = true; }
  /// Call this before a deliberate gap in the frames, so that the gap is not taken for slowness.
  void suspend() { governor_.suspend(); }

  /// When the screen's next frame should start. `Nanos::max()` means that none is needed.
  Nanos due(const Window& window, RateWish wish, bool playing) const;
  /// Clears `list` and draws a frame in it. With a null `clock`, as when paused, time stands still.
  void draw(DrawList& list, const Window& window, RateWish wish, FixedClock* clock, Nanos now,
            std::time_t calendar_time);
  /// Shows the frame, and then starts the scenes' background work, since there is most time then.
  void present(DrawList& list, Window& window);

  /// The timing and quality with which the last frame was drawn.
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
  Rotation rotation_ = Rotation::none;
  Rotator rotator_;
  FramePacer pacer_;
  QualityGovernor governor_;
  double lag_ = 0;
  Nanos rest_{};                        ///< how long the last picture stays valid
  std::optional<Nanos> waiting_since_;  ///< set while a background job works on the scene
  bool audible_ = false;
  bool has_shown_scene_ = false;
  bool is_rescaled_ = false;
  bool stale_ = true;
};

}  // namespace lull
