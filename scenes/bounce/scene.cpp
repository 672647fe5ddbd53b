#include "scenes/bounce/scene.hpp"

#include <cmath>
#include <limits>

#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"
#include "engine/draw/burn_in.hpp"
#include "scenes/bounce/badge.hpp"
#include "scenes/bounce/countdown.hpp"
#include "scenes/bounce/effects.hpp"
#include "scenes/bounce/flight.hpp"
#include "scenes/bounce/scoreboard.hpp"
#include "scenes/bounce/slideshow.hpp"

namespace lull::bounce {
namespace {

constexpr Ticks ticks_between_sounds = ticks_per_second / 8;
constexpr double longest_trail_s = 2;
/// How long the countdown stays at zero after a corner, unless the next one is as near as that.
constexpr double time_at_zero_s = 30;
/// How long before it is due the next picture is read: early enough to load a large photo, but late
/// enough that a file which was just deleted is seldom shown.
constexpr Ticks reading_ahead = Ticks{2} * ticks_per_second;

std::vector<Color> without_repeats(const std::vector<Color>& colors) {
  std::vector<Color> distinct;
  for (const Color color : colors) {
    if (std::ranges::find(distinct, color) == distinct.end()) distinct.push_back(color);
  }
  return distinct;
}

/// The slideshow's current picture, ready to draw.
struct Slide {
  Slide(Slideshow at, const Options& options, const Toolbox& tools)
      : show(std::move(at)), badge(options, show.picture(), tools) {
    show.set_shape(badge.shape());
  }

  Size pixels_in(const View& view) const { return round_to_size(show.badge_size() * view.scale); }

  void bake(const View& view, const Toolbox& tools) {
    sprites = {};  // free the old sprites first, as an animation is too large to hold twice
    sprites = badge.bake(pixels_in(view), tools);
    effects = Effects(view.pixels(), pixels_in(view));
  }

  Slideshow show;
  Badge badge;
  BadgeSprites sprites;
  Effects effects;
};

class Bounce final : public Scene {
 public:
  Bounce(Seed seed, const SceneContext& context, const Toolbox& tools)
      : seed_(seed),
        tools_(tools),
        context_(context),
        options_(settings().read(context.settings)),
        slide_(
            {options_, seed - context.rounds.before, context.view.size, 0, context.rounds, tools},
            options_, tools),
        state_(seed, options_, slide_.show.room()),
        scoreboard_(*tools.fonts, context.view, options_.countdown) {
    Bounce::adapt(context);
  }

  void adapt(const SceneContext& context) override {
    if (context.view.size != context_.view.size) ++resizes_;
    const bool new_view = context.view != context_.view;
    context_ = context;
    options_ = settings().read(context.settings);
    if (new_view || options_.countdown != scoreboard_.has_countdown())
      scoreboard_ = Scoreboard(*tools_.fonts, context.view, options_.countdown);
    palette_ = without_repeats(options_.colors);

    const bool was_stretched = original_ != this && next_slide_.is_active();
    next_slide_ = {};
    Slideshow& show = slide_.show;
    show.adapt(options_, context.view.size, state_.ticks());
    const bool new_badge = !slide_.badge.matches(options_, show.picture());
    if (new_badge) slide_ = Slide(show, options_, tools_);
    if (new_badge || new_view || was_stretched ||
        slide_.pixels_in(context.view) != slide_.sprites.size())
      slide_.bake(context.view, tools_);
    state_.adapt(options_, show.room());
    countdown_ = {};
    forecast();
  }

  void tick() override {
    const std::int64_t hits_before = state_.bouncer().wall_hits;
    skip(1);
    if (state_.bouncer().wall_hits > hits_before && options_.sound &&
        state_.ticks() >= next_sound_) {
      next_sound_ = state_.ticks() + ticks_between_sounds;
      tools_.sound->play(state_.last_corner() == state_.ticks() ? Tone{660, 1320, 0.5}
                                                                : Tone{880, 620, 0.06});
    }
  }

  void skip(Ticks ticks) override {
    const Ticks end = state_.ticks() + ticks;
    if (end >= slide_.show.due())
      ticks > most_ticks_in_the_loop ? jump_through_slides(end) : take_slide_at_a_hit(end);
    state_.advance(end - state_.ticks());
    if (end >= slide_.show.due() - reading_ahead && !next_slide_.is_active()) prepare_slide();
    if (end >= countdown_.expiry()) forecast();
  }

  /// Updates this copy of the scene, which shows the same run at another scale. The copy takes the
  /// original's state, since the tick at which a picture changes depends on how fast it was read.
  void follow(const Scene& scene, Ticks /*ticks*/) override {
    original_ = &static_cast<const Bounce&>(scene);
    state_ = original_->state_;
    const Slide& wanted = original_->slide_;
    // A file can be replaced under its old name, so every change of slide counts.
    if (slides_begun_ != original_->slides_begun_ ||
        wanted.show.picture() != slide_.show.picture() ||
        wanted.show.badge_size() != slide_.show.badge_size()) {
      slides_begun_ = original_->slides_begun_;
      // Stretch the original's sprites until sharp ones have been rendered at this scale.
      slide_ = wanted;
      slide_.sprites.stretch_to(slide_.pixels_in(context_.view));
      next_slide_ =
          tools_.background->run([slide = wanted, view = context_.view, tools = tools_]() mutable {
            slide.bake(view, tools);
            return slide;
          });
    }
    if (next_slide_.is_done()) slide_ = next_slide_.take();
  }

  void draw(DrawList& list, const Frame& frame) const override {
    list.set_background(options_.background);
    if (frame.has_counters) draw_counters(list);
    if (!context_.reduced_motion) {
      draw_trail(list, frame);
      draw_effects(list, frame.lag);
    }
    slide_.sprites.draw(list, corner_px(state_.relative_position(frame.lag)), color(frame.lag),
                        animation_s(frame.lag));
  }

  void draw_counters(DrawList& list) const override {
    const Color ink = luminance(options_.background) > 0.18 ? black : white;
    const Color plain = faded(ink, 0.8);
    const auto& last = state_.last_corner();
    const double since_s = last ? to_seconds(state_.ticks() - *last) : 0;
    const double pride = last ? smoothstep(2 * Effects::celebration_seconds, 2, since_s) : 0;
    const std::array<Counter, 3> counters{
        {{"wall hits", formatted("{}", state_.bouncer().wall_hits), plain},
         {"corners", formatted("{}", state_.bouncer().corner_hits), mix(plain, palette_[0], pride)},
         {"since last corner", last ? clock_time(since_s) : "–", plain}}};
    scoreboard_.draw(list, std::span(counters).first(options_.counters ? counters.size() : 0),
                     options_.countdown ? countdown(ink) : Counter{},
                     wander(context_.unattended ? state_.ticks() : 0),
                     {faded(ink, 0.64), options_.background});
  }

  Facts describe(const Frame& /*frame*/) const override {
    const Bouncer& bouncer = state_.bouncer();
    Facts facts{{"x", bouncer.x.position(), "Position x", "px"},
                {"y", bouncer.y.position(), "Position y", "px"},
                {"vx", bouncer.x.velocity(), "Velocity x", "px/s"},
                {"vy", bouncer.y.velocity(), "Velocity y", "px/s"},
                {"width", badge_size().x, "Badge width", "px"},
                {"height", badge_size().y, "Badge height", "px"},
                {"color", to_hex(color(0))},
                {"wall_hits", bouncer.wall_hits, "Wall hits"},
                {"corner_hits", bouncer.corner_hits, "Corners"},
                {"resizes", resizes_, "Resizes"}};
    if (slide_.show.has_folder()) facts.push_back({"image", slide_.show.picture()});
    if (options_.countdown) {
      const auto wait_s = seconds_to_next_corner();
      facts.push_back({"next_corner_s", wait_s && std::isfinite(*wait_s) ? *wait_s : Fact::Value(),
                       "Next corner", "s"});
    }
    return facts;
  }

 private:
  Vec2 badge_size() const { return slide_.show.badge_size(); }

  void prepare_slide() {
    next_slide_ =
        tools_.background->run([show = slide_.show, options = options_, view = context_.view,
                                is_live = context_.is_live(), tools = tools_]() mutable {
          show.rescan(is_live);
          show.move_on();
          Slide slide(std::move(show), options, tools);
          slide.bake(view, tools);
          return slide;
        });
  }

  /// Changes the picture at the first wall hit after its time is up, if that comes by the tick
  /// `end`. A run in real time does not wait for a picture that is loading, but tries a later hit.
  void take_slide_at_a_hit(Ticks end) {
    for (Ticks change = 0; (change = slide_.show.next_change(state_.bouncer())) <= end;) {
      state_.advance(change - state_.ticks());
      if (!next_slide_.is_active()) prepare_slide();
      if (context_.is_live() && !next_slide_.is_done()) return;
      slide_ = next_slide_.take();
      begin_slide();
    }
  }

  /// Steps through every change of picture up to the tick `end`, but renders only the last picture.
  void jump_through_slides(Ticks end) {
    Slideshow& show = slide_.show;
    if (show.next_change(state_.bouncer()) > end) return;
    next_slide_ = {};
    show.rescan(false);
    for (Ticks change = 0; (change = show.next_change(state_.bouncer())) <= end;) {
      state_.advance(change - state_.ticks());
      stop_if_cancelled();
      show.move_on();
      begin_slide();
    }
    slide_ = Slide(show, options_, tools_);
    slide_.bake(context_.view, tools_);
    state_.adapt(options_, show.room());
  }

  void begin_slide() {
    ++slides_begun_;
    slide_.show.count_from(state_.ticks());
    state_.adapt(options_, slide_.show.room());
    if (options_.countdown) countdown_.expire();
  }

  /// Converts a position from 0 to 1 on each axis to the badge's top left corner, in device pixels.
  /// It uses sizes in whole pixels, so that the badge meets each wall exactly at any scale.
  Vec2 corner_px(Vec2 relative) const {
    const Vec2 room_px = to_vec2(context_.view.pixels()) - to_vec2(slide_.sprites.size());
    return {relative.x * room_px.x, relative.y * room_px.y};
  }

  Color color(double ticks_ago) const {
    const auto first = scramble(seed_) % palette_.size();
    return palette_[(first + state_.color_changes(ticks_ago)) % palette_.size()];
  }

  std::optional<double> animation_s(double ticks_ago) const {
    if (context_.reduced_motion || !options_.animate) return std::nullopt;
    return to_seconds(state_.ticks()) - ticks_ago * tick_seconds;
  }

  double age_s(const Impact& impact, double lag) const {
    return to_seconds(state_.ticks() - impact.tick) + (1 - lag) * tick_seconds;
  }

  void forecast() {
    Background* const background = context_.is_live() ? tools_.background : nullptr;
    if (options_.countdown && original_ == this)
      countdown_.forecast(state_.bouncer(), slide_.show, background);
  }

  /// Returns nothing while the forecast is pending, and infinity if it found no corner.
  std::optional<double> seconds_to_next_corner() const {
    const std::optional<Ticks> corner = original_->countdown_.next_corner();
    if (corner == never) return std::numeric_limits<double>::infinity();
    if (!corner || *corner < state_.ticks()) return std::nullopt;
    return to_seconds(*corner - state_.ticks());
  }

  void draw_trail(DrawList& list, const Frame& frame) const {
    const double length = longest_trail_s * ticks_per_second * options_.trail / 100;
    // Draw enough copies of the badge to form a streak, within a budget of pixels.
    constexpr double pixels_a_frame = 4e6;
    const double wanted = std::min(to_seconds(1) * length * options_.speed / 3,
                                   pixels_a_frame / (badge_size().x * badge_size().y));
    const int copies = round_to_int(std::clamp(wanted, 12.0, 120.0)) * (frame.quality - 50) / 50;
    for (int copy = copies; copy > 0 && length > 0; --copy) {
      const double share = copy / (copies + 1.0);
      const double ago = frame.lag + length * share;
      if (ago > static_cast<double>(state_.ticks_on_path())) continue;
      const double opacity = (1 - share) * (1 - share) * 9 / (copies + 20);
      slide_.sprites.draw(list, to_vec2(round_to_point(corner_px(state_.relative_position(ago)))),
                          faded(color(ago), opacity), animation_s(ago));
    }
  }

  void draw_effects(DrawList& list, double lag) const {
    if (const auto& impact = state_.last_impact()) {
      const bool side = impact->hits.x > 0;
      const Vec2 size = to_vec2(slide_.sprites.size());
      const Vec2 contact = corner_px(impact->place) + Vec2{size.x * (side ? impact->place.x : 0.5),
                                                           size.y * (side ? 0.5 : impact->place.y)};
      slide_.effects.draw_impact(list, contact, side, age_s(*impact, lag), color(lag));
    }
    if (const auto& corner = state_.celebrated()) {
      slide_.effects.draw_celebration(list, corner->place, age_s(*corner, lag), palette_,
                                      hash_of(seed_, corner->tick));
    }
  }

  Counter countdown(Color ink) const {
    const auto wait_s = seconds_to_next_corner();
    const auto& last = state_.last_corner();
    if (last && to_seconds(state_.ticks() - *last) < time_at_zero_s &&
        wait_s.value_or(time_at_zero_s) >= time_at_zero_s)
      return {"corner", clock_time(0), ink};
    if (!wait_s) return {"next corner", "–", ink};
    return {"next corner", std::isfinite(*wait_s) ? clock_time(std::ceil(*wait_s)) : "> 30d", ink};
  }

  Seed seed_;
  Toolbox tools_;
  SceneContext context_;
  Options options_;
  Slide slide_;
  Job<Slide> next_slide_;
  State state_;
  Scoreboard scoreboard_;
  std::vector<Color> palette_;
  std::int64_t resizes_ = 0;
  std::int64_t slides_begun_ = 0;
  Ticks next_sound_ = 0;
  Countdown countdown_;
  /// The scene that this one mirrors at another scale (see `follow`), or `this` if there is none.
  const Bounce* original_ = this;
};

}  // namespace

SceneType scene_type() {
  return {"Bounce",
          "A bouncing badge with an honest corner counter",
          settings(),
          create_scene<Bounce>,
          {{"bounce.size", "48"}, {"bounce.counters", "false"}, {"bounce.countdown", "false"}}};
}

}  // namespace lull::bounce
