#include "scenes/bounce/scene.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/draw/burn_in.hpp"
#include "scenes/bounce/badge.hpp"
#include "scenes/bounce/effects.hpp"
#include "scenes/bounce/scoreboard.hpp"
#include "scenes/bounce/state.hpp"

namespace lull::bounce {
namespace {

constexpr Ticks ticks_between_sounds = ticks_per_second / 8;
constexpr Ticks ticks_a_day = Ticks{86400} * ticks_per_second;
constexpr double longest_trail_s = 2;

std::vector<Color> without_repeats(const std::vector<Color>& colors) {
  std::vector<Color> distinct;
  for (const Color color : colors) {
    if (std::ranges::find(distinct, color) == distinct.end()) distinct.push_back(color);
  }
  return distinct;
}

class Bounce final : public Scene {
 public:
  Bounce(Seed seed, const SceneContext& context, Art& art)
      : seed_(seed),
        art_(art),
        context_(context),
        options_(settings().read(context.settings)),
        badge_(options_, art),
        state_(seed, options_, room()),
        scoreboard_(art, context.view.scale) {
    Bounce::adapt(context);
  }

  void adapt(const SceneContext& context) override {
    if (context.view.size != context_.view.size) ++resizes_;
    if (context.view.scale != context_.view.scale)
      scoreboard_ = Scoreboard(art_, context.view.scale);
    const bool new_view = context.view != context_.view;
    context_ = context;
    options_ = settings().read(context.settings);
    palette_ = without_repeats(options_.colors);

    const bool new_badge = !badge_.matches(options_);
    if (new_badge) badge_ = Badge(options_, art_);
    const Size pixels = round_to_size(badge_size() * context.view.scale);
    if (new_badge || new_view || pixels != sprites_.size()) {
      sprites_ = {};  // an animation's are too large to hold twice
      sprites_ = badge_.bake(pixels, art_);
      effects_ = Effects(context.view.pixels(), pixels);
    }
    state_.adapt(options_, room());
    forecast();
  }

  void tick() override {
    const std::int64_t hits_before = state_.bouncer().wall_hits;
    skip(1);
    if (state_.bouncer().wall_hits > hits_before && options_.sound &&
        state_.ticks() >= next_sound_) {
      next_sound_ = state_.ticks() + ticks_between_sounds;
      art_.play(state_.last_corner() == state_.ticks() ? Tone{660, 1320, 0.5}
                                                       : Tone{880, 620, 0.06});
    }
  }

  void skip(Ticks ticks) override {
    state_.run(ticks);
    if (state_.ticks() >= forecast_expires_) forecast();
  }

  void draw(DrawList& list, const Frame& frame) const override {
    list.add_background(options_.background);
    draw_counters(list);
    if (!context_.reduced_motion) {
      draw_trail(list, frame);
      draw_effects(list, frame.lag);
    }
    sprites_.draw(list, corner_px(state_.relative_position(frame.lag)), color(frame.lag),
                  animation_s(frame.lag));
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
    if (options_.countdown) {
      facts.push_back(
          {"next_corner_s",
           next_corner_ == never ? Fact::Value() : to_seconds(next_corner_ - bouncer.ticks),
           "Next corner", "s"});
    }
    return facts;
  }

 private:
  Vec2 badge_size() const { return badge_.size_in(context_.view.size, options_.size); }
  Vec2 room() const { return context_.view.size - badge_size(); }

  /// Spread over whole pixels, so that the badge meets each wall exactly at any scale.
  Vec2 corner_px(Vec2 relative) const {
    const Vec2 room_px = to_vec2(context_.view.pixels()) - to_vec2(sprites_.size());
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

  /// Looks a day further than it tells, so that "none in 30 days" stays true until it looks again.
  void forecast() {
    forecast_expires_ = never;
    if (!options_.countdown) return;
    const Ticks now = state_.ticks();
    const auto corner = next_corner(state_.bouncer(), now + forecast_horizon + ticks_a_day);
    next_corner_ = corner ? corner->ticks : never;
    forecast_expires_ = corner ? corner->ticks : now + ticks_a_day;
  }

  void draw_trail(DrawList& list, const Frame& frame) const {
    const double length = longest_trail_s * ticks_per_second * options_.trail / 100;
    // Close enough together to read as a streak, as far as a budget of pixels allows.
    constexpr double pixels_a_frame = 4e6;
    const double wanted = std::min(to_seconds(1) * length * options_.speed / 3,
                                   pixels_a_frame / (badge_size().x * badge_size().y));
    const int copies = round_to_int(std::clamp(wanted, 12.0, 120.0)) * (frame.quality - 50) / 50;
    for (int copy = copies; copy > 0 && length > 0; --copy) {
      const double share = copy / (copies + 1.0);
      const double ago = frame.lag + length * share;
      if (ago > static_cast<double>(state_.ticks_on_path())) continue;
      const double opacity = (1 - share) * (1 - share) * 9 / (copies + 20);
      sprites_.draw(list, to_vec2(round_to_point(corner_px(state_.relative_position(ago)))),
                    faded(color(ago), opacity), animation_s(ago));
    }
  }

  void draw_effects(DrawList& list, double lag) const {
    if (const auto& impact = state_.last_impact()) {
      const bool side = impact->hits.x > 0;
      const Vec2 size = to_vec2(sprites_.size());
      const Vec2 contact = corner_px(impact->place) + Vec2{size.x * (side ? impact->place.x : 0.5),
                                                           size.y * (side ? 0.5 : impact->place.y)};
      effects_.draw_impact(list, contact, side, age_s(*impact, lag), color(lag));
    }
    if (const auto& corner = state_.celebrated()) {
      effects_.draw_celebration(list, corner->place, age_s(*corner, lag), palette_,
                                hash_of(seed_, corner->tick));
    }
  }

  void draw_counters(DrawList& list) const {
    const Color ink = luminance(options_.background) > 0.18 ? black : white;
    const Color plain = faded(ink, 0.72);
    const Ticks now = state_.ticks();
    std::array<Counter, 4> counters;
    std::size_t count = 0;
    if (options_.counters) {
      const auto& last = state_.last_corner();
      const double since_s = last ? to_seconds(now - *last) : 0;
      const double pride = last ? smoothstep(2 * Effects::celebration_seconds, 2, since_s) : 0;
      counters[count++] = {"wall hits", fmt::to_string(state_.bouncer().wall_hits), plain};
      counters[count++] = {"corners", fmt::to_string(state_.bouncer().corner_hits),
                           mix(plain, palette_[0], pride)};
      counters[count++] = {"since last corner", last ? clock_time(since_s) : "–", plain};
    }
    if (options_.countdown) {
      const bool known = next_corner_ != never;
      counters[count++] = {"next corner",
                           known ? clock_time(std::ceil(to_seconds(next_corner_ - now))) : "> 30d",
                           plain};
    }
    if (count == 0) return;
    scoreboard_.draw(list, context_.view.pixels(), std::span(counters).first(count),
                     wander(context_.unattended ? now : 0), faded(ink, 0.5));
  }

  Seed seed_;
  Art& art_;
  SceneContext context_;
  Options options_;
  Badge badge_;
  State state_;
  Scoreboard scoreboard_;
  std::vector<Color> palette_;
  BadgeSprites sprites_;
  Effects effects_;
  std::int64_t resizes_ = 0;
  Ticks next_sound_ = 0;
  Ticks next_corner_ = never;
  Ticks forecast_expires_ = never;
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
