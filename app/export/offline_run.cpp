#include "app/export/offline_run.hpp"

#include "app/base/progress.hpp"
#include "app/os/system.hpp"

namespace lull {

OfflineRun::OfflineRun(OfflineSetup setup)
    : setup_(std::move(setup)),
      composition_(setup_.schema, setup_.settings_at(0),
                   {setup_.schema.catalog(), setup_.tools, inline_background()}) {}

void OfflineRun::seek_to(Ticks ticks) {
  SceneManager& scenes = composition_.scenes();
  for (Seek jump(ticks - ticks_); jump.left() > 0;) {
    const Ticks steady = steady_ticks(jump.left() + 1);
    const Ticks most = std::min(steady, jump.left());
    const Ticks stride = jump.next_stride(scenes.ticks_passed_over(most), most);
    scenes.skip(stride);
    ticks_ += stride;
    if (stride < steady) continue;
    composition_.adapt(setup_.settings_at(ticks_));
    scenes.skip(0);
  }
}

Ticks OfflineRun::steady_ticks(Ticks most) const {
  const Configuration& configuration = setup_.configuration;
  if (!configuration.has_schedule()) return most;
  most = std::min(most, ticks_a_day);  // this bounds the search, which each stride repeats
  const Part* const present = configuration.hours_at(os::local_time(time()));
  Ticks ahead = -(ticks_ % ticks_per_second);
  while (ahead < most) {
    const std::tm then = os::local_time(setup_.time_at(ticks_ + ahead));
    if (configuration.hours_at(then) != present) return ahead;
    ahead += Ticks{configuration.seconds_unchanged(then)} * ticks_per_second;
  }
  return most;
}

}  // namespace lull
