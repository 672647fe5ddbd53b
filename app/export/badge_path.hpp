// Works out the bounce scene's motion without drawing it, and finds runs that reach a corner at a
// wanted time. Nothing steers the badge: only the seed is chosen.
#pragma once

#include "engine/scene/scene.hpp"
#include "scenes/bounce/flight.hpp"
#include "scenes/bounce/slideshow.hpp"

namespace lull {

inline constexpr double latest_exact_corner_s = 6 * 3600;

/// When a run's first corner should come.
struct CornerWish {
  double time_s = 0;
  bool is_exact = false;  ///< within a second of the time, and not just by then
};

class BadgePath {
 public:
  BadgePath(const SceneContext& context, const Toolbox& tools);

  /// Returns the badge's state after each of its first `count` corner hits, up to the tick `last`.
  std::vector<Bouncer> corners(std::string_view seed, int count, Ticks last) const;

  /// Returns a seed whose run meets the wish, or throws. The seeds tried are `first`, "first-1",
  /// "first-2" and so on, so the same search always gives the same result.
  std::string find_seed(const std::string& first, CornerWish wish) const;

 private:
  bool depends_on_seed() const;

  bounce::Options options_;
  bounce::Slideshow show_;
};

}  // namespace lull
