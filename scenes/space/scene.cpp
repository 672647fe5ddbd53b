#include "scenes/space/scene.hpp"

#include "engine/core/formatted.hpp"
#include "engine/draw/burn_in.hpp"
#include "scenes/space/draw/dashboard.hpp"
#include "scenes/space/draw/objects.hpp"
#include "scenes/space/draw/stars.hpp"
#include "scenes/space/game/autopilot.hpp"

namespace lull::space {
namespace {

/// What each happening sounds like.
std::optional<Tone> tone_of(const Happening& happening) {
  using enum Happening::Kind;
  switch (happening.kind) {
    case fired:
      return happening.variety == 0 ? std::optional(Tone{1400, 500, 0.09, 0.08}) : std::nullopt;
    case enemy_died: return Tone{180, 50, 0.25, 0.2, 0.7};
    case hero_hurt: return Tone{140, 30, 0.8, 0.35, 0.6};
    case deflected: return Tone{900, 1200, 0.08, 0.12};
    case collected: return Tone{520, 1560, 0.25, 0.2};
    case asteroid_broke: return Tone{110, 60, 0.2, 0.18, 0.9};
    case boss_hit: return Tone{320, 220, 0.05, 0.1, 0.4};
    case boss_burned: return Tone{130, 40, 0.4, 0.25, 0.8};
    case boss_died: return Tone{100, 24, 1.6, 0.4, 0.6};
  }
  return std::nullopt;
}

constexpr double warp_speed = 14;
/// Between two skies (backdrops), the old one fades out, the new one is rendered while the screen
/// is dark, and then it fades in. Each fade takes this long.
constexpr double sky_fade_s = 1.1;
constexpr double arrival_s = Game::passage_s - sky_fade_s - 0.5;

/// Returns the field's width in the game's units, limited to keep any screen shape playable.
double field_width(const View& view) {
  return std::clamp(field_height * view.size.x / view.size.y, 2 * hero_size.x, 32 * field_height);
}

/// Returns device pixels per unit of the game. The field is never taller than `tallest_px`.
double px_a_unit(const View& view) {
  constexpr double tallest_px = 7680;
  const Vec2 pixels = to_vec2(view.pixels());
  return std::min(
      {pixels.y / field_height, pixels.x / field_width(view), tallest_px / field_height});
}

/// Returns how fast the ship is rushing to the next wave or sector, from 0 to 1.
double warp_of(const World& world) {
  const auto rush = [&](double from_s, double until_s, double ease_s) {
    return smoothstep(from_s, from_s + ease_s, world.phase_s) *
           smoothstep(until_s, until_s - ease_s, world.phase_s);
  };
  if (world.phase == Phase::wave_cleared) return 0.4 * rush(0, Game::interlude_s, 0.7);
  return world.phase == Phase::sector_cleared ? rush(1, Game::passage_s - 0.3, 1.4) : 0;
}

/// Returns the backdrop's opacity, in only 24 steps a second, since each step repaints the screen.
double sky_opacity(const World& world) {
  if (!world.is_between_skies()) return 1;
  const double seconds = std::ceil(24 * world.phase_s) / 24;
  return smoothstep(Game::departure_s, Game::departure_s - sky_fade_s, seconds) +
         smoothstep(arrival_s + 0.1, arrival_s + sky_fade_s, seconds);
}

class Space final : public Scene {
 public:
  Space(Seed seed, const SceneContext& context, const Toolbox& tools)
      : seed_(seed),
        tools_(tools),
        game_(seed, field_width(context.view)),
        autopilot_(seed),
        scenery_(seed, tools) {
    Space::adapt(context);
  }

  void adapt(const SceneContext& context) override {
    context_ = context;
    options_ = settings().read(context.settings);
    game_.set_width(field_width(context.view));
    if (const double unit = px_a_unit(context.view); unit != sprites_.unit) {
      sprites_ = Sprites(*tools_.pictures, unit);
      stars_ = Stars(seed_, unit);
      dashboard_.emplace(*tools_.fonts, unit);
    }
    sprites_.bake_ahead(ticks_);
    bake_scenery(false);
  }

  void start_game(std::int64_t best_score) override {
    game_.start_game();
    players_game_ = game_.games_played();
    players_best_ = best_score;
    bake_scenery(true);
  }

  void steer(const std::optional<Controls>& controls) override { player_ = controls; }

  Outcome outcome() const override { return {world().tally.score(), !world().hero.alive}; }

  void tick() override {
    skip(1);
    if (!options_.sound) return;
    for (const Happening& happening : world().happenings) {
      if (const auto tone = tone_of(happening)) tools_.sound->play(*tone);
    }
  }

  void skip(Ticks ticks) override {
    const double seconds = options_.pace * tick_seconds;
    for (Ticks i = 0; i < ticks; ++i) {
      stop_if_cancelled();
      const std::int64_t sky = world().sky;
      game_.tick(player_ ? *player_ : autopilot_.fly(world(), seconds), options_);
      time_s_ += light_step_s();
      travelled_ += seconds * (1 + warp_speed * warp_of(world()));
      // Planets drift slowly, and speed up only while the ship is leaving them behind.
      const bool is_leaving = world().is_between_skies() && world().phase_s < Game::departure_s;
      passed_ = world().sky == sky
                    ? passed_ + seconds * (1 + (is_leaving ? 30 : 0) * warp_of(world()))
                    : 0;
      for (const Happening& happening : world().happenings) bursts_.add(happening, time_s_);
    }
    ticks_ += ticks;
    sprites_.bake_ahead(ticks);
    if (player_) players_best_ = std::max(players_best_, world().tally.score());
    bake_scenery(ticks <= most_ticks_in_the_loop);
  }

  void draw(DrawList& list, const Frame& frame) const override {
    constexpr std::size_t most_other_items = 1500;
    list.reserve(std::size_t{2} * Stars::most + Bursts::most_items + most_other_items,
                 Bursts::most_items / 2 + most_asteroids * most_rock_faces);
    const double lag_s = frame.lag * options_.pace * tick_seconds;
    const Instant now{frame.lag, time_s_ - frame.lag * light_step_s(), !context_.reduced_motion};
    const Size canvas = context_.view.pixels();
    const double warp = now.is_lively ? warp_of(world()) : 0;

    list.set_background(black);
    {
      const DrawList::Layer fading(list, sky_opacity(world()));
      scenery_.draw_nebula(list);
    }
    // Lower quality draws fewer stars, since each is one more area to send to the screen.
    stars_.draw(list, canvas, options_.stars * (frame.quality - 60) / (full_quality - 60),
                travelled_ - lag_s * (1 + warp_speed * warp_of(world())), warp);
    {
      const DrawList::Layer fading(list, sky_opacity(world()));
      scenery_.draw_planets(list, passed_);
      scenery_.draw_far_rocks(list, now.seconds);
    }

    {
      const DrawList::Layer centred = field_layer(list);
      {
        const DrawList::Layer victors(list, world().hero.alive ? 1 : sky_opacity(world()));
        draw_objects(list, sprites_, scenery_, world(), now, warp);
      }
      bursts_.draw(list, sprites_, scenery_.theme().rock, now);
      if (options_.boxes) draw_collision_boxes(list, sprites_, world(), frame.lag);
    }
    if (frame.has_counters) draw_counters(list);
  }

  void draw_counters(DrawList& list) const override {
    if (!options_.score) return;
    const DrawList::Layer centred = field_layer(list);
    const Vec2 place = wander(context_.unattended ? ticks_ : 0);
    dashboard_->draw_score(list, sprites_, world(), place,
                           player_ ? std::optional(players_best_) : std::nullopt);
    dashboard_->draw_banner(
        list, world(), place, scenery_.theme().name,
        players_game_ == game_.games_played() ? players_best_ : game_.best_score());
  }

  Facts describe(const Frame& /*frame*/) const override {
    const World& now = world();
    return {{"score", now.tally.score(), "Score"},
            {"lives", std::int64_t{now.lives}, "Lives"},
            {"sector", std::int64_t{now.sector()}, "Sector"},
            {"wave", std::int64_t{now.wave}, "Wave"},
            {"enemies", std::int64_t{std::ssize(now.enemies)}, "Enemies"},
            {"asteroids", std::int64_t{std::ssize(now.asteroids)}},
            {"boss_health", std::int64_t{now.bosses.empty() ? 0 : now.bosses.front().health}},
            {"lasers", std::int64_t{std::ssize(now.lasers)}, "Lasers"},
            {"kills", now.tally.kills, "Kills"},
            {"power_ups_taken", now.tally.power_ups, "Power-ups"},
            {"asteroid_points", now.tally.asteroid_points(), "Points for asteroids"},
            {"boss_points", now.tally.boss_points(), "Points for bosses"},
            {"game", game_.games_played(), "Game"},
            {"best_score", game_.best_score(), "Best score"},
            {"pilot", std::string(player_ ? "player" : "autopilot"), "Pilot"},
            {"hero_x", now.hero.centre.x},
            {"hash", formatted("{:016x}", game_.hash())}};
  }

 private:
  /// Moves what is drawn so that the playing field is in the middle of the canvas.
  DrawList::Layer field_layer(DrawList& list) const {
    const Size canvas = context_.view.pixels();
    const Vec2 field = Vec2{world().width, field_height} * sprites_.unit;
    return {list, rect_at({}, canvas), round_to_point((to_vec2(canvas) - field) / 2)};
  }

  const World& world() const { return game_.world(); }

  /// Explosions and pulses don't speed up with the game, since they would then flash.
  double light_step_s() const { return std::min(1.0, options_.pace) * tick_seconds; }

  void bake_scenery(bool is_in_the_loop) {
    const bool is_in_the_dark = world().is_between_skies() && world().phase_s >= Game::departure_s;
    const double share = (world().phase_s - Game::departure_s) / (arrival_s - Game::departure_s);
    scenery_.bake({world().sky, world().boss_model(), context_.view.pixels(),
                   px_a_unit(context_.view), options_.nebula, options_.planets},
                  is_in_the_dark ? clamp01(share) : 1, !is_in_the_loop || !context_.is_live(),
                  passed_);
  }

  Seed seed_;
  Toolbox tools_;
  SceneContext context_;
  Options options_;

  Game game_;
  Autopilot autopilot_;
  std::optional<Controls> player_;
  std::int64_t players_game_ = 0;  ///< the number of the last game that a person started
  std::int64_t players_best_ = 0;

  Sprites sprites_;
  Scenery scenery_;
  Stars stars_;
  Bursts bursts_;
  std::optional<Dashboard> dashboard_;
  Ticks ticks_ = 0;
  double time_s_ = 0;
  // Distances flown, in seconds at cruising speed: `travelled_` since the start, for the stars, and
  // `passed_` since the backdrop last changed, for the planets.
  double travelled_ = 0;
  double passed_ = 0;
};

}  // namespace

SceneType scene_type() {
  return {.title = "Space",
          .summary = "A shooter that plays itself",
          .settings = settings(),
          .create = create_scene<Space>,
          .thumbnail_settings = {{"space.score", "false"}},
          .playable = true,
          .headroom = 0.11};
}

}  // namespace lull::space
