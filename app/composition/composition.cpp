#include "app/composition/composition.hpp"

#include <random>
#include <utility>

#include "engine/draw/burn_in.hpp"

namespace lull {
namespace {

constexpr double dimming_seconds = 3;
constexpr double dimmed_darkness = 0.65;

}  // namespace

std::string pick_seed() {
  constexpr std::string_view consonants = "bdfghklmnprstvz";
  constexpr std::string_view vowels = "aeiou";
  std::random_device entropy;
  std::string seed;
  for (int syllable = 0; syllable < 4; ++syllable) {
    seed += consonants[entropy() % consonants.size()];
    seed += vowels[entropy() % vowels.size()];
  }
  return seed;
}

Seed seed_from(std::string_view text, int variation) { return hash_text(text, variation); }

Composition::Composition(const RunSettings& settings, const SceneServices& services, int variation)
    : catalog_(&services.catalog.get()),
      art_(&services.art),
      variation_(variation),
      settings_(settings),
      scenes_(playlist(), seed_from(general().seed, variation), context(), services),
      captions_(general(), context().view, *art_) {}

void Composition::adapt(const RunSettings& settings) {
  if (settings.context == context()) return;
  const std::string old_seed = std::exchange(settings_, settings).general.seed;
  captions_ = Captions(general(), context().view, *art_);
  scenes_.adapt(context());
  if (general().seed != old_seed) return restart();
  scenes_.set_playlist(playlist());
}

void Composition::restart() {
  scenes_.restart(playlist(), seed_from(general().seed, variation_));
  wake();
}

void Composition::reload(const Catalog& catalog) {
  catalog_ = &catalog;
  scenes_.reload(catalog);
}

double Composition::rest_s() const {
  double rest = scenes_.rest_s();
  // At their fastest the words would wander across the screen in this time. They go pixel by pixel.
  constexpr double crossing_s = 250;
  if (context().unattended && captions_.shows_anything())
    rest = std::min(rest, crossing_s / context().view.pixels().width);
  if (!general().dim_after_s) return rest;
  const double until_dimming = *general().dim_after_s - to_seconds(scenes_.ticks() - awake_at_);
  return until_dimming < -dimming_seconds ? rest : std::clamp(until_dimming, 0.0, rest);
}

bool Composition::loop(double ticks) {
  const double awake_s = to_seconds(scenes_.ticks() - awake_at_) + ticks * tick_seconds;
  return awake_s <= general().dim_after_s.value_or(awake_s) && scenes_.loop(ticks);
}

void Composition::draw(DrawList& list, const Frame& frame, std::time_t now) {
  scenes_.draw(list, frame);
  // At a pace of its own, so that it does not travel in step with the counters of a scene.
  const Vec2 roaming = wander(context().unattended ? scenes_.ticks() * 2 / 3 : 0);
  captions_.draw(list, now, {mix(0.9, 0.1, roaming.x), mix(0.18, 0.5, roaming.y)});
  if (general().dim_after_s) {
    const double overdue = to_seconds(scenes_.ticks() - awake_at_) - *general().dim_after_s;
    list.fill(rect_at({}, context().view.pixels()),
              faded(black, dimmed_darkness * smoothstep(0, dimming_seconds, overdue)));
  }
}

Playlist Composition::playlist() const {
  Playlist playlist{{}, to_ticks(general().cycle_s.value_or(0)), general().shuffle};
  for (const std::string& name : general().scenes)
    playlist.scenes.push_back(&catalog_->named(name));
  return playlist;
}

}  // namespace lull
