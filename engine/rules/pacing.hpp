// When a window gets its frames. They follow its display's refreshes: a frame starts at one and is
// seen at the next, and evenly spaced frames are worth more than a few more of them.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/time.hpp"

namespace lull {

/// The rhythm of a display.
struct Refresh {
  double hz = 0;  ///< 0 where the system does not say; then a timer stands in
  Nanos at{};     ///< the time of any one refresh
};

/// What the user wants of the frame rate.
struct RateWish {
  std::optional<int> ceiling{};  ///< none for whatever suits the display
  bool halved = false;           ///< to save a battery
};

/// On a display of `hz`, which may be 0. Without a ceiling it is the even step nearest `usual_fps`.
/// With one, it is an even step within a fifth below that, or else the ceiling itself.
double paced_fps(double hz, RateWish wish);

class FramePacer {
 public:
  struct Timing {
    Nanos seen;      ///< when the frame will be on the display
    Nanos interval;  ///< how long after the last one it was due
  };

  /// When to start the next frame; the first is due at once.
  Nanos due(const Refresh& refresh, double fps) const;
  /// A late frame takes the place of those that it missed, so no burst follows a stall.
  Timing start_frame(Nanos now, const Refresh& refresh, double fps);

 private:
  Refresh rhythm(const Refresh& refresh, double fps) const;
  /// How many refreshes the next frame comes after the last.
  double step(double hz, double fps) const;

  std::optional<Nanos> last_start_;
  double carried_ = 0;  ///< the part of a refresh by which the last frame was early
};

/// The rhythm, once a compositor has answered a frame. A late answer marks a refresh. A prompt one
/// may not, as on a display with a variable rate, and to follow it would lengthen every frame.
Refresh after_answer(Refresh refresh, Nanos sent, Nanos answered);

/// A refresh that the system reported, with its running number.
struct SeenRefresh {
  Nanos at{};
  std::uint64_t count = 0;
};

/// Works out a display's exact rate and phase from a report now and then. Systems also make up such
/// reports, for a display that is off or a driver that has none, so they count only while they
/// agree with the display's stated rate.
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
