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
  // In the second before the time, so that the countdown to the corner starts at just that time.
  const Ticks earliest = wish.is_exact ? to_ticks(wish.time_s - 1) + 1 : 0;
  const Ticks latest = to_ticks(wish.time_s);
  // Few runs hit within a given second, so an exact time is allowed a longer search.
  const Ticks most_ticks = (wish.is_exact ? 2000 : 50) * bounce::forecast_horizon;
  const Ticks tries = depends_on_seed() ? std::min<Ticks>(2'000'000, most_ticks / latest) : 1;
  Progress progress("Searching");
  for (Ticks i = 0; i < tries; ++i) {
    stop_if_cancelled();
    progress.report(static_cast<double>(i) / static_cast<double>(tries));
    std::string seed = i == 0 ? first : formatted("{}-{}", first, i);
    const std::vector<Bouncer> found = corners(seed, 1, latest);
    if (!found.empty() && found[0].ticks >= earliest) return seed;
  }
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
