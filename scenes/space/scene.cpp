#include "scenes/space/scene.hpp"

#include <fmt/format.h>

#include "engine/draw/burn_in.hpp"
#include "scenes/space/autopilot.hpp"
#include "scenes/space/bursts.hpp"
#include "scenes/space/dashboard.hpp"
#include "scenes/space/ships.hpp"
#include "scenes/space/sky.hpp"

namespace lull::space {
namespace {

constexpr double warp_speed = 9;

/// Within limits that leave a game to play on a screen of any shape.
double field_width(const View& view) {
  return std::clamp(field_height * view.size.x / view.size.y, 2 * hero_size.x, 32 * field_height);
}

/// Sprites grow with the screen up to 8K. A taller one shows the field in its middle.
double px_a_unit(const View& view) {
  constexpr double tallest_px = 7680;
  const Vec2 pixels = to_vec2(view.pixels());
  return std::min(
      {pixels.y / field_height, pixels.x / field_width(view), tallest_px / field_height});
}

std::optional<Tone> tone_of(const Happening& happening) {
  switch (happening.kind) {
    case Happening::Kind::fired:
      return happening.variety == 0 ? std::optional(Tone{1400, 500, 0.09, 0.08}) : std::nullopt;
    case Happening::Kind::enemy_died: return Tone{180, 50, 0.25, 0.2, 0.7};
    case Happening::Kind::hero_hurt: return Tone{140, 30, 0.8, 0.35, 0.6};
    case Happening::Kind::deflected: return Tone{900, 1200, 0.08, 0.12};
    case Happening::Kind::collected: return Tone{520, 1560, 0.25, 0.2};
  }
  return std::nullopt;
}

class Space final : public Scene {
 public:
  Space(Seed seed, const SceneContext& context, Art& art)
      : seed_(seed),
        art_(art),
        game_(seed, field_width(context.view)),
        dashboard_(art, px_a_unit(context.view)) {
    Space::adapt(context);
  }

  void adapt(const SceneContext& context) override {
    context_ = context;
    options_ = settings().read(context.settings);
    game_.set_width(field_width(context.view));
    const double unit = px_a_unit(context.view);
    if (unit == sprites_.unit) return;
    sprites_ = Sprites(art_, unit);
    sky_ = Sky(seed_, unit);
    dashboard_ = Dashboard(art_, unit);
  }

  void steer(const std::optional<Controls>& controls) override { player_ = controls; }

  void tick() override {
    skip(1);
    if (!options_.sound) return;
    for (const Happening& happening : game_.happenings()) {
      if (const auto tone = tone_of(happening)) art_.play(*tone);
    }
  }

  void skip(Ticks ticks) override {
    const double seconds = options_.pace * tick_seconds;
    for (Ticks i = 0; i < ticks; ++i) {
      game_.tick(player_ ? *player_ : autopilot_.fly(game_.world(), seconds), options_);
      time_s_ += seconds;
      travelled_ += seconds * (1 + warp_speed * warp());
      for (const Happening& happening : game_.happenings()) bursts_.add(happening, time_s_);
    }
    ticks_ += ticks;
  }

  void draw(DrawList& list, const Frame& frame) const override {
    constexpr std::size_t most_other_items = 1500;
    list.reserve(std::size_t{2} * Sky::most_stars + Bursts::most_items + most_other_items);
    const bool lively = !context_.reduced_motion;
    const double lag_s = frame.lag * options_.pace * tick_seconds;
    const Size canvas = context_.view.pixels();

    // Lower quality thins the stars, each of which costs the CPU painter a rectangle to present.
    Options sky = options_;
    sky.stars = sky.stars * (frame.quality - 60) / (full_quality - 60);
    sky_.draw(list, canvas, sky, travelled_ - lag_s * (1 + warp_speed * warp()),
              lively ? warp() : 0);

    const Vec2 field = Vec2{game_.world().width, field_height} * sprites_.unit;
    const DrawList::Layer centred(list, rect_at({}, canvas),
                                  round_to_point((to_vec2(canvas) - field) / 2));
    draw_objects(list, sprites_, game_.world(), frame.lag, lively ? time_s_ - lag_s : 0);
    bursts_.draw(list, sprites_, time_s_ - lag_s, lively);
    if (options_.boxes) draw_boxes(list, sprites_, game_.world(), frame.lag);
    if (!options_.score) return;
    const Vec2 place = wander(context_.unattended ? ticks_ : 0);
    dashboard_.draw_score(list, sprites_, game_.world(), place);
    dashboard_.draw_banner(list, sprites_, game_, place);
  }

  Facts describe(const Frame& /*frame*/) const override {
    const World& world = game_.world();
    return {{"score", world.score, "Score"},
            {"lives", std::int64_t{world.lives}, "Lives"},
            {"wave", std::int64_t{world.wave}, "Wave"},
            {"enemies", std::int64_t{std::ssize(world.enemies)}, "Enemies"},
            {"lasers", std::int64_t{std::ssize(world.lasers)}, "Lasers"},
            {"kills", world.kills, "Kills"},
            {"power_ups_taken", world.power_ups_taken, "Power-ups"},
            {"game", game_.games_played(), "Game"},
            {"best_score", game_.best_score(), "Best score"},
            {"pilot", std::string(player_ ? "player" : "autopilot"), "Pilot"},
            {"hero_x", world.hero.centre.x},
            {"hash", fmt::format("{:016x}", game_.hash())}};
  }

 private:
  /// The rush to the next wave, from 0 to 1.
  double warp() const {
    const World& world = game_.world();
    if (world.phase != Phase::wave_cleared) return 0;
    return smoothstep(0, 0.7, world.phase_s) *
           smoothstep(Game::interlude_s, Game::interlude_s - 0.7, world.phase_s);
  }

  Seed seed_;
  Art& art_;
  SceneContext context_;
  Options options_;

  Game game_;
  Autopilot autopilot_;
  std::optional<Controls> player_;

  Sprites sprites_;
  Sky sky_;
  Bursts bursts_;
  Dashboard dashboard_;
  Ticks ticks_ = 0;
  double time_s_ = 0;
  double travelled_ = 0;
};

}  // namespace

SceneType scene_type() {
  return {"Space",
          "A shooter that plays itself",
          settings(),
          create_scene<Space>,
          {{"space.score", "false"}},
          true};
}

}  // namespace lull::space
