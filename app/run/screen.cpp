#include "app/run/screen.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

/// How long the last picture stays while a background job works on the scene. Then black is shown.
constexpr Nanos freeze_timeout = 1s;
/// The longest that a still scene goes undrawn. This limits the ticks that the next frame must run.
constexpr double longest_rest_s = 1.5;
/// A scene that is further behind than this, as after being hidden, catches up in the background.
constexpr Ticks most_ticks_in_a_frame = Ticks{5} * ticks_per_second;

}  // namespace

void Screen::show(Playback* playback, const Placement& placement, std::size_t scale_index,
                  bool audible) {
  // Until the scene's sprites are remade at the new scale, its picture would not fit its place.
  if (placement.view.size == placement_.view.size && placement.view != placement_.view)
    is_rescaled_ = true;
  playback_ = playback;
  placement_ = placement;
  scale_index_ = scale_index;
  audible_ = audible;
  stale_ = true;
}

void Screen::start_urgent_work(bool seeking) {
  if (playback_ == nullptr) return;
  if (is_rescaled_ || !has_shown_scene_ || seeking) playback_->composition.scenes().catch_up();
  is_rescaled_ = false;
}

bool Screen::collect(Nanos now, std::time_t calendar_time, bool seeking) {
  if (playback_ == nullptr) return true;
  playback_->composition.update_captions(calendar_time);
  if (!playback_->composition.scenes().collect() || seeking) {
    waiting_since_ = waiting_since_.value_or(now);
  } else if (waiting_since_) {
    waiting_since_.reset();
    stale_ = true;
  }
  return !waiting_since_;
}

Nanos Screen::due(const Window& window, RateWish wish, bool playing) const {
  const bool moves = playing && playback_ != nullptr && !waiting_since_;
  if (!(moves || stale_) || !window.can_be_seen() || !window.takes_frame()) return Nanos::max();
  // A black frame is shown while the scene loads. The scene's first picture replaces it at once,
  // without waiting for the pacer.
  if (first_picture_is_ready()) return Nanos::zero();
  const Refresh refresh = window.refresh();
  const Nanos paced = pacer_.due(refresh, paced_fps(refresh.hz, wish), stale_ ? Nanos() : rest_);
  return waiting_since_ && has_shown_scene_ ? std::max(paced, *waiting_since_ + freeze_timeout)
                                            : paced;
}

void Screen::draw(DrawList& list, const Window& window, RateWish wish, FixedClock* clock, Nanos now,
                  std::time_t calendar_time) {
  const Refresh refresh = window.refresh();
  const double fps = paced_fps(refresh.hz, wish);
  if (first_picture_is_ready()) pacer_ = {};
  const FramePacer::Timing timing = pacer_.start_frame(now, refresh, fps);
  stale_ = false;
  list.clear(rotated(window.size(), rotation_));
  if (playback_ == nullptr || waiting_since_) {
    suspend();
    return list.set_background(black);
  }
  if (rest_ > Nanos::zero()) suspend();
  if (clock != nullptr) {
    advance_to(clock->moment_of(timing.seen, timing.interval + rest_));
    governor_.count_frame(timing.seen, fps);
  }
  const DrawList::Layer layer(list, rect_at(placement_.origin, placement_.view.pixels()),
                              placement_.origin);
  playback_->composition.draw(list, frame(), calendar_time);
  rest_ = to_nanos(std::min(longest_rest_s, playback_->composition.rest_s()));
}

void Screen::present(DrawList& list, Window& window) {
  rotator_.rotate(list, rotation_);
  window.present(list);
  if (playback_ == nullptr || waiting_since_) return;
  has_shown_scene_ = true;
  playback_->composition.scenes().catch_up();
  playback_->composition.scenes().prepare_next();
}

Frame Screen::frame() const {
  const int fps =
      playback_ == nullptr ? usual_fps : playback_->composition.general().fps.value_or(usual_fps);
  return {lag_, governor_.quality(), fps, governor_.delivery(), true, scale_index_};
}

void Screen::advance_to(Moment moment) {
  const Ticks ticks = moment.ticks - playback_->clock_ticks;
  // Another window, whose frame is seen later, may have moved the playback past this moment.
  constexpr double longest_lag = 4;
  lag_ = std::min(longest_lag, moment.lag + static_cast<double>(std::max<Ticks>(0, -ticks)));
  if (ticks < 0) return;
  playback_->clock_ticks = moment.ticks;
  Composition& composition = playback_->composition;
  ticks > most_ticks_in_a_frame ? composition.scenes().skip(ticks)
                                : composition.player().advance(ticks, audible_);
}

}  // namespace lull
