#include "engine/rules/pacing.hpp"

#include <utility>

namespace lull {
namespace {

/// A "60 Hz" display may really be 60.05 or 59.94 Hz, and a limit of 60 fps should match either.
constexpr double nominal_slack = 1.0025;

double fps_under(double ceiling, double hz) {
  if (hz == 0) return ceiling;
  const double even = hz / std::ceil(hz / (ceiling * nominal_slack));
  return even * nominal_slack >= 0.8 * ceiling || even == hz ? even : ceiling;
}

double fps_near_usual(double hz) {
  if (hz == 0) return usual_fps;
  const double step = std::max(1.0, std::floor(hz / usual_fps));
  const double above = hz / step;
  const double below = hz / (step + 1);
  return std::abs(above - usual_fps) <= std::abs(below - usual_fps) ? above : below;
}

double refreshes_until(Nanos time, const Refresh& refresh) {
  return to_seconds(time - refresh.at) * refresh.hz;
}

Nanos time_of(double refreshes, const Refresh& refresh) {
  return refresh.at + to_nanos(refreshes / refresh.hz);
}

double hz_between(SeenRefresh from, SeenRefresh to) {
  return static_cast<double>(to.count - from.count) / to_seconds(to.at - from.at);
}

}  // namespace

double paced_fps(double hz, RateWish wish) {
  const double fps = wish.ceiling ? fps_under(*wish.ceiling, hz) : fps_near_usual(hz);
  return wish.halved ? fps_under(std::max(1.0, fps / 2), hz) : fps;
}

Refresh after_answer(Refresh refresh, Nanos sent, Nanos answered) {
  if (refresh.hz > 0 && answered - sent > to_nanos(0.5 / refresh.hz)) refresh.at = answered;
  return refresh;
}

Nanos FramePacer::due(const Refresh& refresh, double fps, Nanos rest) const {
  if (!last_start_) return Nanos::zero();
  const Refresh beat = rhythm(refresh, fps);
  // A rest that ends just after a refresh would otherwise last for nearly a whole one more.
  constexpr double leeway = 0.1;
  const double rested = std::ceil(to_seconds(rest) * beat.hz - leeway);
  return time_of(
      std::round(refreshes_until(*last_start_, beat)) + std::max(step(beat.hz, fps), rested), beat);
}

FramePacer::Timing FramePacer::start_frame(Nanos now, const Refresh& refresh, double fps) {
  if (!last_start_ && refresh.hz == 0) last_start_ = now - to_nanos(1 / fps);
  const Refresh beat = rhythm(refresh, fps);
  const Nanos start =
      std::max(due(refresh, fps), time_of(std::floor(refreshes_until(now, beat) + 1e-6), beat));
  const double refreshes = step(beat.hz, fps);
  carried_ = std::max(0.0, carried_ + beat.hz / fps - refreshes);
  last_start_ = start;
  return {start + to_nanos(1 / beat.hz), to_nanos(refreshes / beat.hz)};
}

Refresh FramePacer::rhythm(const Refresh& refresh, double fps) const {
  return refresh.hz > 0 ? refresh : Refresh{fps, last_start_.value_or(Nanos::zero())};
}

double FramePacer::step(double hz, double fps) const {
  constexpr double rounding_error = 1e-9;
  return std::max(1.0, std::floor(carried_ + hz / fps + rounding_error));
}

void RefreshTracker::set_stated_hz(double hz) {
  if (hz == stated_hz_) return;
  stated_hz_ = refresh_.hz = hz;
  first_.reset();
  last_.reset();
}

void RefreshTracker::add(SeenRefresh seen) {
  constexpr double tolerance = 0.02;  // a stated rate may have been cut to a whole number
  const std::optional<SeenRefresh> before = std::exchange(last_, seen);
  if (before && before->count == seen.count) return;
  if (!first_ || !(std::abs(hz_between(before.value(), seen) / stated_hz_ - 1) < tolerance)) {
    first_ = seen;
    return;
  }
  refresh_ = {hz_between(*first_, seen), seen.at};
}

}  // namespace lull
