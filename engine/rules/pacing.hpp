// Decides when a window draws its frames. A frame starts at one refresh of the display and is seen
// at the next. Evenly spaced frames are preferred to a slightly higher frame rate.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/time.hpp"

namespace lull {

/// The rate and phase of a display's refreshes.
struct Refresh {
  double hz = 0;  ///< 0 if the system does not say; frames then follow a timer
  Nanos at{};     ///< the time of any one refresh
};

/// What the user wants of the frame rate.
struct RateWish {
  std::optional<int> ceiling{};  ///< the highest rate allowed; empty to suit the display
  bool halved = false;           ///< halve the rate, to save battery power
};

/// Returns the frame rate for a display of `hz` (0 if unknown). Frames are evenly spaced at `hz`
/// divided by a whole number, so it picks such a rate: the one nearest `usual_fps`, or the highest
/// that the ceiling allows. If skipping refreshes would fall over a fifth short of the ceiling, it
/// picks the ceiling itself.
double paced_fps(double hz, RateWish wish);

class FramePacer {
 public:
  struct Timing {
    Nanos seen;      ///< when the frame will be on the display
    Nanos interval;  ///< how long after the previous frame this one was due
  };

  /// When to start the next frame; the first is due at once. `rest` is how long the last frame's
  /// picture stays as it is.
  Nanos due(const Refresh& refresh, double fps, Nanos rest = {}) const;
  /// Call this as a frame starts. Missed frames are dropped, so no burst of them follows a stall.
  Timing start_frame(Nanos now, const Refresh& refresh, double fps);

 private:
  Refresh rhythm(const Refresh& refresh, double fps) const;
  /// How many refreshes the next frame comes after the last.
  double step(double hz, double fps) const;

  std::optional<Nanos> last_start_;
  double carried_ = 0;  ///< the part of a refresh by which the last frame was early
};

/// Updates `refresh.at` from a frame that was submitted at `sent`, and whose Wayland frame callback
/// came at `answered`. If that took over half a refresh period, the display is taken to have
/// refreshed then. A quicker callback is ignored: with a variable refresh rate it may simply follow
/// the frame, and timing the next frame from it would add that delay to every frame.
Refresh after_answer(Refresh refresh, Nanos sent, Nanos answered);

/// A refresh that the system reported, with the number of refreshes so far.
struct SeenRefresh {
  Nanos at{};
  std::uint64_t count = 0;
};

/// Works out a display's exact rate and phase from occasional `SeenRefresh` reports. Systems invent
/// reports when the display is off or the driver gives none, so reports count only while they agree
/// with the display's stated rate.
class RefreshTracker {
 public:
  void set_stated_hz(double hz);
  void add(SeenRefresh seen);
  const Refresh& refresh() const { return refresh_; }

 private:
  double stated_hz_ = 0;
  Refresh refresh_;
  std::optional<SeenRefresh> first_;
  std::optional<SeenRefresh> last_;
};

}  // namespace lull
