#include "scenes/photos/projector.hpp"

#include <utility>

namespace lull::photos {
namespace {

/// How long before it is due the next slide is made: early enough for a slow machine, but late
/// enough that a file which was just added, changed or deleted is mostly noticed.
constexpr Ticks reading_ahead = Ticks{15} * ticks_per_second;
/// A clip that is ready has a decoder waiting, with all its memory.
constexpr Ticks starting_ahead = Ticks{3} * ticks_per_second;

}  // namespace

Ticks fade_ticks(double every_s) { return to_ticks(std::min(1.2, every_s / 4)); }

Projector::Projector(const AlbumRequest& request, Style style, const Toolbox& tools)
    : tools_(tools),
      is_live_(request.is_live),
      album_(tools.library->open(request, *tools.background)),
      style_(std::move(style)) {
  while (!make_ready(0, true)) continue;
  show_ready_slide(age_without_fade(*tray_.ahead(0)), false);
}

void Projector::set_style(Style style) {
  const bool played = clip_in(shown_.spread) != nullptr;
  const double every_s = std::exchange(style_, std::move(style)).options.every_s;
  const bool plays = clip_in(shown_.spread) != nullptr;
  if (plays != played || (!plays && style_.options.every_s != every_s)) {
    fading_.reset();
    shown_.age = age_without_fade(shown_.spread);
  }
  tray_.part_pairs(screen_for_pairs());
}

void Projector::advance(Ticks ticks, bool may_change) {
  shown_.age += ticks;
  if (fading_) fading_->age += ticks;
  if (shown_.age >= fade()) fading_.reset();
  // A long jump runs in the background, and so may wait.
  const bool waits = !is_live_ || ticks > Scene::most_ticks_in_the_loop;
  if (waits && may_change) pass_over_unseen_slides();
  work(ticks, may_change, waits);
}

/// A clip plays while it fades in, so that is kept short.
Ticks Projector::fade_into(const Spread& spread) const {
  const Photo* const clip = clip_in(spread);
  if (clip == nullptr) return usual_fade();
  return std::max<Ticks>(1, to_ticks(std::min(0.5, clip->seconds / 4)));
}

/// A photo that appears at once counts as having faded in. A clip must start at its start.
Ticks Projector::age_without_fade(const Spread& spread) const {
  return clip_in(spread) == nullptr ? fade_into(spread) : 0;
}

/// A notice stays only until it is time to look again. The next slide fades in over the last frame
/// of a clip, so that all of the clip is seen.
Ticks Projector::stay() const {
  const Spread& spread = tray_.ahead(0) != nullptr ? *tray_.ahead(0) : shown_.spread;
  if (const Photo* clip = clip_in(spread)) return spread.plays * to_ticks(clip->seconds);
  if (!spread.photos.empty()) return to_ticks(style_.options.every_s);
  return fade_into(spread) + to_ticks(spread.is_searching ? 0.25 : 2);
}

std::optional<Size> Projector::screen_for_pairs() const {
  return style_.options.pairs ? std::optional(style_.screens.front()) : std::nullopt;
}

bool Projector::is_for(const Prepared& prepared, const Spread* spread) const {
  return spread != nullptr && prepared.spread.number == spread->number && prepared.style == style_;
}

/// Picks the spreads whose time has wholly passed, without reading their pixels.
void Projector::pass_over_unseen_slides() {
  if (shown_.spread.photos.empty()) return;
  // A live run is not worth holding up for long, as after a night in which it was hidden.
  constexpr int most_live_slides = 100;
  if (is_live_ && shown_.age > stay() + most_live_slides * to_ticks(style_.options.every_s))
    shown_.age = stay() + usual_fade();
  while (tray_.ahead(0) != nullptr && shown_.age >= stay()) {
    stop_if_cancelled();
    if (tray_.ahead(1) == nullptr) {
      pick(true);
      continue;
    }
    if (shown_.age < stay() + fade_into(*tray_.ahead(1))) return;
    shown_.age -= stay();
    tray_.go_on();
    if (tray_.ahead(0)->photos.empty()) shown_.age = usual_fade();
  }
}

void Projector::work(Ticks new_ticks, bool may_change, bool waits) {
  do {
    change_slides(new_ticks, may_change, waits);
  } while (!play_clips(waits));
}

/// Moves the clips on screen to their times. Returns false if it has taken one out of the tray,
/// since it has failed.
bool Projector::play_clips(bool waits) {
  if (fading_ && fading_->clip) fading_->clip->video().move_to(to_seconds(fading_->age), waits);
  if (!shown_.clip) return true;
  Video& video = shown_.clip->video();
  if (is_up_to_date() && tray_.ahead(0)->repeats) video.repeat();
  video.move_to(to_seconds(shown_.age), waits);
  if (!video.has_failed() || !is_up_to_date()) return true;
  tray_.remove(shown_.spread.photos[0].path);
  time_starts_again_ = true;
  return false;
}

void Projector::change_slides(Ticks new_ticks, bool may_change, bool waits) {
  while (!is_up_to_date()) {
    if (make_ready(0, waits)) {
      show_ready_slide(time_starts_again_ ? age_without_fade(*tray_.ahead(0)) : shown_.age, false);
    } else if (!waits) {
      return;
    }
  }
  time_starts_again_ = false;
  note_shown();
  const bool is_notice = shown_.spread.photos.empty();
  // An offline run works only when it must, since it may end before the next slide.
  const bool works_ahead =
      is_live_ && !is_notice && !fading_ && ticks_until_change() < reading_ahead;
  const bool is_due = may_change && ticks_until_change() <= 0;
  if (!is_due && !works_ahead) return;
  while (!make_ready(1, waits && is_due)) {
    if (!is_up_to_date())
      return change_slides(new_ticks, may_change, waits);  // its photo has gone bad
    if (!waits || !is_due || ticks_until_change() > 0) return;
  }
  if (!is_due) return;
  // A slide that came late still gets all its time.
  const Ticks age = std::min(-ticks_until_change(), is_notice ? 0 : new_ticks);
  tray_.go_on();
  show_ready_slide(age, age < fade_into(*tray_.ahead(0)));
}

/// `age` says where a clip is to start.
Job<Projector::Result> Projector::prepare(const Spread& spread, Ticks age, bool waits) {
  being_prepared_ = {spread, style_, {}};
  const VideoRequest request{.size = {},
                             .start_s = to_seconds(age),
                             .repeats = spread.repeats,
                             .has_sound = style_.options.sound,
                             .background = is_live_ ? tools_.background : nullptr};
  Background& background = waits ? inline_background() : *tools_.background;
  return background.run([prepared = being_prepared_, request, album = album_,
                         tools = tools_]() mutable -> Result {
    try {
      const Photo* const clip = prepared.spread.clip();
      const auto pane =
          clip == nullptr ? nullptr : Slide::start_clip(*clip, prepared.style, *album, request);
      for (const Size screen : prepared.style.screens)
        prepared.slides.emplace_back(prepared.spread, prepared.style, screen, *album, tools, pane);
      if (prepared.style.plays_clips) prepared.clip = pane;
      return std::move(prepared);
    } catch (const Slide::Unreadable& unreadable) {
      return unreadable;
    }
  });
}

/// Takes one step towards having the slide for that spread of the tray in `ready_`. Returns true
/// once it is there.
bool Projector::make_ready(std::size_t ahead, bool waits) {
  if (tray_.ahead(ahead) == nullptr && !pick(waits)) return false;
  const Spread* const wanted = tray_.ahead(ahead);
  if (wanted == nullptr) return false;
  if (ahead > 0 && clip_in(*wanted) != nullptr && ticks_until_change() > starting_ahead)
    return false;
  if (ready_ && is_for(*ready_, wanted)) return true;
  ready_.reset();
  if (!preparing_.is_active() || !is_for(being_prepared_, wanted))
    preparing_ = prepare(*wanted, ahead > 0 || time_starts_again_ ? 0 : shown_.age, waits);
  if (!waits && !preparing_.is_done()) return false;
  Result result = preparing_.take();
  being_prepared_ = {};
  if (const auto* unreadable = std::get_if<Slide::Unreadable>(&result)) {
    tray_.remove(unreadable->path);
    return !waits && (ahead == 0 || is_up_to_date()) && make_ready(ahead, false);
  }
  ready_ = std::get<Prepared>(std::move(result));
  return true;
}

/// Returns true if the tray has taken a spread.
bool Projector::pick(bool waits) {
  if (!picking_.is_active()) {
    Background& background = waits ? inline_background() : *tools_.background;
    picking_ = background.run(
        [album = album_, screen = screen_for_pairs()] { return pick_spread(*album, screen); });
  }
  if (!waits && !picking_.is_done()) return false;
  Spread spread = picking_.take();
  if (spread.photos.empty() && is_up_to_date() && shown_.spread.photos.empty() &&
      spread.is_searching == shown_.spread.is_searching) {
    shown_.age = fade();  // the notice on screen still holds
    return false;
  }
  tray_.add(std::move(spread), style_.plays_clips ? style_.options.every_s : 0);
  tray_.part_pairs(screen_for_pairs());
  return true;
}

void Projector::show_ready_slide(Ticks age, bool fades) {
  fading_ = fades ? std::optional(std::move(shown_)) : std::nullopt;
  shown_ = std::exchange(ready_, std::nullopt).value();
  shown_.age = age;
}

void Projector::note_shown() {
  if (!is_live_ || std::exchange(noted_number_, shown_.spread.number) == shown_.spread.number)
    return;
  // The earlier job goes along, since dropping its handle would cancel it.
  noting_ = tools_.background->run(
      [album = album_, photos = shown_.spread.photos, earlier = std::move(noting_)]() mutable {
        if (earlier.is_active()) earlier.take();
        for (const Photo& photo : photos) album->note_shown(photo);
      });
}

}  // namespace lull::photos
