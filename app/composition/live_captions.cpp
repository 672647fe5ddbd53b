#include "app/composition/live_captions.hpp"

namespace lull {

void LiveCaptions::change_to(const Look& look, const LiveCaptions& before) {
  LiveCaptions other;
  other.look_ = look;
  other.captions_ = before.captions_;
  *this = std::move(other);
}

bool LiveCaptions::update(const Source& source, std::time_t now) {
  if (job_.is_done()) captions_ = job_.take();
  if (job_.is_active()) return false;
  if (is_stale_) {
    const General general =
        source.schema.general().read(layered(source.context.settings, look_.settings));
    job_ = source.background.run([general, context = source.context, headroom = source.headroom,
                                  &fonts = source.fonts, now] {
      std::vector<Captions> all;
      for (std::size_t i = 0; i <= context.other_scales.size(); ++i)
        all.emplace_back(general, context.view_at(i), headroom, fonts).set_time(now);
      return all;
    });
  } else if (checked_at_ != now && captions_.front().is_outdated_at(now)) {
    job_ = source.background.run([all = captions_, now]() mutable {
      for (Captions& captions : all) captions.set_time(now);
      return std::move(all);
    });
  }
  is_stale_ = false;
  checked_at_ = now;
  if (job_.is_done()) captions_ = job_.take();
  return !job_.is_active();
}

}  // namespace lull
