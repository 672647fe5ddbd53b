// Draws the score, the wave, the lives, a boss's health, and the banners between waves and games.
#pragma once

#include <optional>

#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "engine/draw/lettering.hpp"
#include "scenes/space/draw/sprites.hpp"
#include "scenes/space/game/game.hpp"

namespace lull::space {

class Dashboard {
 public:
  Dashboard(Fonts& fonts, double px_a_unit)
      : unit_(px_a_unit),
        labels_(fonts, 11 * px_a_unit, Weight::bold),
        figures_(fonts, 24 * px_a_unit, Weight::bold),
        banner_(fonts, 50 * px_a_unit, Weight::bold) {
    labels_.prepare("SCORE WAVE LIVES BEST 0123456789");
    figures_.prepare("ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789");
    banner_.prepare("WAVE SECTOR WARNING GAME OVER 0123456789");
  }

  /// `place` positions the display within a strip along the top, from 0 to 1 on each axis. `best`
  /// is the best score, which is given and shown only while a person plays.
  void draw_score(DrawList& list, const Sprites& sprites, const World& world, Vec2 place,
                  std::optional<std::int64_t> best) const {
    constexpr double width = 296;
    const Vec2 corner{mix(20, world.width - width - 20, place.x), mix(22, 36, place.y)};
    const auto at = [&](double x, double y) {
      return round_to_point((corner + Vec2{x, y}) * unit_);
    };
    labels_.draw(list, "SCORE", at(0, 0), label_ink);
    figures_.draw(list, formatted("{:06}", world.tally.score()), at(0, 25), figure_ink);
    if (best) labels_.draw(list, formatted("BEST {:06}", *best), at(0, 41), label_ink);
    labels_.draw(list, "WAVE", at(132, 0), label_ink);
    figures_.draw(list, formatted("{}", world.wave), at(132, 25), figure_ink);
    labels_.draw(list, "LIVES", at(202, 0), label_ink);
    for (int life = 0; life < starting_lives; ++life) {
      list.draw(sprites.life, at(202 + 33 * life, 6), faded(white, life < world.lives ? 1 : 0.18));
    }
    for (const Boss& boss : world.bosses) {
      const DrawList::Layer fading(list, clamp01(world.phase_s - 1) * clamp01(1 - boss.burning_s));
      Rect bar = rect_at(at(0, best ? 49 : 35), round_to_size(Vec2{width, 5} * unit_));
      list.fill(bar, faded(white, 0.16));
      bar.width = bar.width * boss.health / boss.full_health;
      list.fill(bar, boss_lights[static_cast<std::size_t>(boss.model)]);
    }
  }

  void draw_banner(DrawList& list, const World& world, Vec2 place, std::string_view sky,
                   std::int64_t best) const {
    const auto announce = [&](std::string_view title, std::string_view detail, Color ink,
                              double from_s, double until_s, double y) {
      const DrawList::Layer fading(list, smoothstep(from_s, from_s + 0.4, world.phase_s) *
                                             smoothstep(until_s, until_s - 0.4, world.phase_s));
      const Vec2 pen = Vec2{world.width / 2, y + 60 * place.y} * unit_;
      banner_.draw(list, title, round_to_point(pen), ink, Align::centre);
      figures_.draw(list, detail, round_to_point(pen + Vec2{0, 40} * unit_), label_ink,
                    Align::centre);
    };
    const WaveKind next = kind_of_wave(world.wave + 1);
    switch (world.phase) {
      case Phase::fighting: return;
      case Phase::game_over:
        return announce("GAME OVER", formatted("BEST {:06}", best), alarm_ink, 0.3, Game::passage_s,
                        480);
      case Phase::sector_cleared:
        return announce(formatted("SECTOR {}", world.sector() + 1), sky, figure_ink,
                        Game::departure_s, Game::passage_s, 320);
      case Phase::wave_cleared: break;
    }
    if (next == WaveKind::boss) {
      return announce("WARNING", boss_names[static_cast<std::size_t>(world.boss_model())],
                      alarm_ink, 0.2, Game::interlude_s, 320);
    }
    announce(formatted("WAVE {}", world.wave + 1), next == WaveKind::belt ? "ASTEROID BELT" : "",
             figure_ink, 0.2, Game::interlude_s, 320);
  }

 private:
  static constexpr Color label_ink = rgb(0x9fb4e0);
  static constexpr Color figure_ink = rgb(0xeaf3ff);
  static constexpr Color alarm_ink = rgb(0xff7089);

  static constexpr std::array<std::string_view, boss_model_count> boss_names{
      "THE WARDEN", "THE MANTA", "THE CITADEL"};

  double unit_;
  Lettering labels_;
  Lettering figures_;
  Lettering banner_;
};

}  // namespace lull::space
