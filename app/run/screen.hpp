// What one window shows, and when: its composition, its pace and its quality.
#pragma once

#include "app/backend/window.hpp"
#include "app/composition/composition.hpp"
#include "app/run/arrangement.hpp"

namespace lull {

class Screen {
 public:
  /// Its composition starts at the tick `start` of the run's clock. Only one screen is `audible`.
  Screen(Ticks start, bool audible) : clock_ticks_(start), audible_(audible) {}

  /// The context's view is ignored: the placement has its own.
  void adapt(const Schema& schema, RunSettings settings, const Placement& placement,
             const SceneServices& services);
  /// Back to the seed's first frame, for a clock that starts again.
  void restart();
  /// None if the screen stays black.
  Composition* composition() const { return composition_.get(); }

  /// Takes in what the background has finished. False while the scene is still there, or the run is
  /// `seeking`.
  bool collect(Nanos now, bool seeking);
  /// Something happened that a paused picture may need to show.
  void invalidate() { stale_ = true; }
  /// Frames are about to stop on purpose.
  void suspend() { governor_.suspend(); }

  /// When its next frame should start, which may be never.
  Nanos due(const Window& window, RateWish wish, bool playing) const;
  /// Starts a frame in the list. Without a clock, it is of the same moment as the last.
  void draw(DrawList& list, const Window& window, RateWish wish, FixedClock* clock, Nanos now,
            std::time_t calendar_time);
  /// The list has been presented, so its sprites may change.
  void finish_frame();

  /// How the last frame was drawn.
  Frame frame() const;
  double measured_fps() const { return governor_.measured_fps(); }

 private:
  bool first_picture_is_ready() const {
    return composition_ && !has_shown_scene_ && !waiting_since_;
  }
  void advance_to(Moment moment);

  std::unique_ptr<Composition> composition_;
  Placement placement_;
  FramePacer pacer_;
  QualityGovernor governor_;
  Ticks clock_ticks_;
  double lag_ = 0;
  Nanos drawn_at_{};
  Nanos rest_{};                        ///< for which the picture of that time holds
  std::optional<Nanos> waiting_since_;  ///< for the scene to come back from the background
  bool audible_;
  bool has_shown_scene_ = false;
  bool is_rescaled_ = false;
  bool stale_ = true;
};

}  // namespace lull
