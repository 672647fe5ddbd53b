#include "app/composition/composition.hpp"

#include <random>

#include "engine/draw/burn_in.hpp"
#include "scenes/catalog.hpp"

namespace lull {
namespace {

constexpr double dimming_seconds = 3;
constexpr double dimmed_darkness = 0.65;

Playlist playlist_of(const General& general) {
  Playlist playlist{{}, to_ticks(general.cycle_s.value_or(0)), general.shuffle};
  for (const std::string& name : general.scenes) playlist.scenes.push_back(&scene_named(name));
  return playlist;
}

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

Composition::Composition(const SceneContext& context, Art& art, int variation)
    : art_(&art),
      variation_(variation),
      context_(context),
      general_(general_settings().read(context.settings)),
      scenes_(first_frame()),
      captions_(general_, context.view, art) {}

void Composition::adapt(const SceneContext& context) {
  if (context == context_) return;
  const std::string old_seed = general_.seed;
  context_ = context;
  general_ = general_settings().read(context.settings);
  captions_ = Captions(general_, context.view, *art_);
  if (general_.seed != old_seed) return restart();
  scenes_.adapt(context);
  scenes_.set_playlist(playlist_of(general_));
}

void Composition::restart() {
  scenes_ = first_frame();
  wake();
}

void Composition::draw(DrawList& list, const Frame& frame, std::time_t now) {
  scenes_.draw(list, frame);
  // At a pace of its own, so that it does not travel in step with the counters of a scene.
  const Vec2 roaming = wander(context_.unattended ? scenes_.ticks() * 2 / 3 : 0);
  captions_.draw(list, now, {mix(0.9, 0.1, roaming.x), mix(0.18, 0.5, roaming.y)});
  if (general_.dim_after_s) {
    const double overdue = to_seconds(scenes_.ticks() - awake_at_) - *general_.dim_after_s;
    list.fill(rect_at({}, context_.view.pixels()),
              faded(black, dimmed_darkness * smoothstep(0, dimming_seconds, overdue)));
  }
}

SceneManager Composition::first_frame() const {
  return {playlist_of(general_), seed_from(general_.seed, variation_), context_, *art_};
}

}  // namespace lull
