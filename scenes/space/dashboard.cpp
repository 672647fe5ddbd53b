#include "scenes/space/dashboard.hpp"

#include <fmt/format.h>

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

constexpr Color label_ink = rgb(0x8fa6d6);
constexpr Color figure_ink = rgb(0xeaf3ff);

}  // namespace

Dashboard::Dashboard(Art& art, double px_a_unit)
    : labels_(art, 11 * px_a_unit, Weight::bold),
      figures_(art, 24 * px_a_unit, Weight::bold),
      banner_(art, 54 * px_a_unit, Weight::bold) {
  labels_.prepare("SCORE WAVE LIVES");
  figures_.prepare("BEST 0123456789");
  banner_.prepare("WAVE GAME OVER 0123456789");
}

void Dashboard::draw_score(DrawList& list, const Sprites& sprites, const World& world,
                           Vec2 place) const {
  constexpr double width = 296;
  const Vec2 corner{mix(20, world.width - width - 20, place.x), mix(24, 50, place.y)};
  const auto at = [&](double x, double y) {
    return round_to_point((corner + Vec2{x, y}) * sprites.unit);
  };
  labels_.draw(list, "SCORE", at(0, 0), label_ink);
  figures_.draw(list, fmt::format("{:06}", world.score), at(0, 25), figure_ink);
  labels_.draw(list, "WAVE", at(132, 0), label_ink);
  figures_.draw(list, fmt::to_string(world.wave), at(132, 25), figure_ink);
  labels_.draw(list, "LIVES", at(202, 0), label_ink);
  for (int life = 0; life < starting_lives; ++life) {
    list.draw(sprites.life, at(202 + 33 * life, 6), faded(white, life < world.lives ? 1 : 0.18));
  }
}

void Dashboard::draw_banner(DrawList& list, const Sprites& sprites, const Game& game,
                            Vec2 place) const {
  const World& world = game.world();
  if (world.phase == Phase::fighting) return;
  const bool over = world.phase == Phase::game_over;
  const double length_s = over ? Game::game_over_s : Game::interlude_s;
  const DrawList::Layer fading(list, smoothstep(0.3, 0.8, world.phase_s) *
                                         smoothstep(length_s, length_s - 0.4, world.phase_s));
  const Vec2 pen = Vec2{world.width / 2, (over ? 520 : 340) + 60 * place.y} * sprites.unit;
  banner_.draw(list, over ? "GAME OVER" : fmt::format("WAVE {}", world.wave + 1),
               round_to_point(pen), over ? rgb(0xff7089) : figure_ink, Align::centre);
  if (!over) return;
  figures_.draw(list, fmt::format("BEST {:06}", game.best_score()),
                round_to_point(pen + Vec2{0, 44} * sprites.unit), label_ink, Align::centre);
}

}  // namespace lull::space
