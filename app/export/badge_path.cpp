#include "app/export/badge_path.hpp"

#include "app/base/progress.hpp"
#include "app/composition/composition.hpp"
#include "engine/core/cancellation.hpp"
#include "engine/core/formatted.hpp"

namespace lull {

BadgePath::BadgePath(const SceneContext& context, const Toolbox& tools)
    : options_(bounce::settings().read(context.settings)),
      show_(options_, 0, context.view.size, 0, {}, tools) {
  show_.measure_all();
}

std::vector<Bouncer> BadgePath::corners(std::string_view seed, int count, Ticks last) const {
  bounce::Slideshow show = show_.with_seed(seed_from(seed));
  Bouncer bouncer = bounce::launch(seed_from(seed), options_, show.room());
  std::vector<Bouncer> found;
  while (std::ssize(found) < count) {
    const auto corner = next_corner(bouncer, show, last);
    if (!corner) break;
    bouncer = found.emplace_back(*corner);
  }
  return found;
}

std::string BadgePath::find_seed(const std::string& first, CornerWish wish) const {
  // Few runs hit within a given second, so an exact time is allowed a longer search.
  const Ticks latest = to_ticks(wish.time_s);
  const Ticks most_ticks = (wish.is_exact ? 2000 : 50) * bounce::forecast_horizon;
  const Ticks tries = depends_on_seed() ? std::min<Ticks>(2'000'000, most_ticks / latest) : 1;
  // The corner comes just before an exact time, so that the countdown to it starts at that time. A
  // tenth of a second early is not noticed, and a whole second will do if that is hard to find.
  const Ticks earliest = wish.is_exact ? latest - ticks_per_second + 1 : 0;
  const Ticks best = wish.is_exact ? latest - ticks_per_second / 10 : 0;
  std::string found;
  Progress progress("Searching");
  for (Ticks i = 0; i < (found.empty() ? tries : tries / 4); ++i) {
    stop_if_cancelled();
    progress.report(static_cast<double>(i) / static_cast<double>(tries));
    std::string seed = i == 0 ? first : formatted("{}-{}", first, i);
    const std::vector<Bouncer> corner = corners(seed, 1, latest);
    if (corner.empty() || corner[0].ticks < earliest) continue;
    if (corner[0].ticks >= best) return seed;
    found = seed;
  }
  if (!found.empty()) return found;
  throw std::runtime_error(
      formatted("no seed reaches {} {} (tried {}); {}",
                wish.is_exact ? "its first corner at" : "a corner within",
                format_duration(wish.time_s), tries,
                tries == 1 ? "--bounce-start and --bounce-angle leave the seed nothing to decide"
                : wish.is_exact ? "try another time or speed"
                                : "allow more time or more speed"));
}

bool BadgePath::depends_on_seed() const {
  return !options_.start || !options_.angle ||
         (show_.has_folder() && options_.order == PictureOrder::shuffle);
}

}  // namespace lull
