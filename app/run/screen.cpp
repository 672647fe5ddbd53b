#include "app/run/screen.hpp"

#include <utility>

namespace lull {
namespace {

using namespace std::chrono_literals;

/// How long a picture stands while its scene is away, before the window goes on in black.
constexpr Nanos patience = 1s;
/// The loop asks for a frame each second anyway. This bounds the ticks that one may have to run.
constexpr double longest_rest_s = 1.5;
/// A screen falls further behind than this while it can't be seen and another keeps the clock
/// going.
constexpr Ticks most_ticks_in_a_frame = Ticks{5} * ticks_per_second;

}  // namespace

void Screen::adapt(const Schema& schema, RunSettings settings, const Placement& placement,
                   const SceneServices& services) {
  // Until the scene has been baked for its new size, its picture would not fit its new place.
  if (composition_ && placement.view.size == placement_.view.size &&
      placement.view != placement_.view)
    is_rescaled_ = true;
  placement_ = placement;
  settings.context.view = placement.view;
  stale_ = true;
  if (composition_) {
    composition_->adapt(settings);
  } else if (placement.lit) {
    composition_ = std::make_unique<Composition>(schema, settings, services, placement.variation);
  }
}

void Screen::restart() {
  if (composition_) composition_->restart();
  clock_ticks_ = 0;
  lag_ = 0;
}

bool Screen::collect(Nanos now, bool seeking) {
  if (!composition_) return true;
  // Later on, a frame that is a little behind is better than none.
  if (std::exchange(is_rescaled_, false) || !has_shown_scene_ || seeking)
    composition_->scenes().catch_up();
  if (composition_->scenes().collect() && !seeking) {
    if (std::exchange(waiting_since_, std::nullopt)) stale_ = true;
  } else if (!waiting_since_) {
    waiting_since_ = now;
  }
  return !waiting_since_;
}

Nanos Screen::due(const Window& window, RateWish wish, bool playing) const {
  const bool moves = playing && composition_ && !waiting_since_;
  if (!(moves || stale_) || !window.can_be_seen() || !window.takes_frame()) return Nanos::max();
  // Black comes at once, and readies the window's memory while the scene is made. The scene then
  // need not wait for its turn.
  if (first_picture_is_ready()) return Nanos::zero();
  const Refresh refresh = window.refresh();
  const Nanos paced = pacer_.due(refresh, paced_fps(refresh.hz, wish));
  if (!stale_ && rest_ > Nanos::zero()) return std::max(paced, drawn_at_ + rest_);
  return waiting_since_ && has_shown_scene_ ? std::max(paced, *waiting_since_ + patience) : paced;
}

void Screen::draw(DrawList& list, const Window& window, RateWish wish, FixedClock* clock, Nanos now,
                  std::time_t calendar_time) {
  const Refresh refresh = window.refresh();
  const double fps = paced_fps(refresh.hz, wish);
  if (first_picture_is_ready()) pacer_ = {};
  const FramePacer::Timing timing = pacer_.start_frame(now, refresh, fps);
  stale_ = false;
  list.clear(window.size());
  if (!composition_ || waiting_since_) {
    suspend();
    return list.add_background(black);
  }
  if (rest_ > Nanos::zero()) suspend();
  if (clock != nullptr) {
    advance_to(clock->moment_of(timing.seen, timing.interval + rest_));
    governor_.count_frame(timing.seen, fps);
  }
  const DrawList::Layer layer(list, rect_at(placement_.origin, placement_.view.pixels()),
                              placement_.origin);
  composition_->draw(list, frame(), calendar_time);
  drawn_at_ = now;
  rest_ = to_nanos(std::min(longest_rest_s, composition_->rest_s()));
}

void Screen::finish_frame() {
  if (!composition_ || waiting_since_) return;
  has_shown_scene_ = true;
  composition_->scenes().catch_up();
  composition_->scenes().prepare_next();
}

Frame Screen::frame() const {
  const int fps = composition_ ? composition_->general().fps.value_or(usual_fps) : usual_fps;
  return {lag_, governor_.quality(), fps, governor_.delivery(), true};
}

void Screen::advance_to(Moment moment) {
  // After a pause, another window may have set the clock going from a later refresh than this
  // one's.
  if (moment.ticks < clock_ticks_) return;
  const Ticks ticks = moment.ticks - std::exchange(clock_ticks_, moment.ticks);
  SceneManager& scenes = composition_->scenes();
  ticks > most_ticks_in_a_frame ? scenes.skip(ticks) : scenes.advance(ticks, audible_);
  lag_ = moment.lag;
}

}  // namespace lull
