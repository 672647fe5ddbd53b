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
  Ticks clock_ticks;  ///< the clock's tick to which the composition has come
};

class Screen {
 public:
  /// Without a playback the screen is black. The playback must have the placement's scale at that
  /// index. Only one playback is `audible`.
  void show(Playback* playback, const Placement& placement, std::size_t scale_index, bool audible);

  /// Takes in what the background has finished. Returns false until the scene has finished loading
  /// in the background, and while the run is `seeking`.
  bool collect(Nanos now, std::time_t calendar_time, bool seeking);

  /// The run has gone back to its first frame.
  void restart() { lag_ = 0; }

  /// Something happened that a paused picture may need to show.
  void invalidate() { stale_ = true; }
  /// Frames are about to stop on purpose.
  void suspend() { governor_.suspend(); }

  /// When its next frame should start, which may be never.
  Nanos due(const Window& window, RateWish wish, bool playing) const;
  /// Starts a frame in the list. Without a clock, it is of the same moment as the last.
  void draw(DrawList& list, const Window& window, RateWish wish, FixedClock* clock, Nanos now,
            std::time_t calendar_time);
  /// Call it once the frame has been presented: there is the most time until the next.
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
  Nanos rest_{};                        ///< for which the picture of that time holds
  std::optional<Nanos> waiting_since_;  ///< for the scene to come back from the background
  bool audible_ = false;
  bool has_shown_scene_ = false;
  bool is_rescaled_ = false;
  bool stale_ = true;
};

}  // namespace lull
