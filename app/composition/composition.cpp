#include "app/composition/composition.hpp"

#include <random>
#include <utility>

#include "app/os/system.hpp"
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

RunSettings run_settings_at(const Schema& schema, const Configuration& configuration,
                            std::time_t time, SceneContext context) {
  Showing showing = showing_of(schema, configuration, os::local_time(time));
  context.settings = std::move(showing.settings);
  return {schema.general().read(context.settings), context, std::move(showing.looks), showing.off};
}

Composition::Composition(const Schema& schema, const RunSettings& settings,
                         const SceneServices& services, int variation)
    : schema_(&schema),
      art_(&services.art),
      variation_(variation),
      settings_(settings),
      scenes_(playlist(), seed_from(general().seed, variation), context(), services) {}

void Composition::adapt(const RunSettings& settings) {
  if (settings.context == context() && settings.looks == settings_.looks) return;
  const RunSettings old = std::exchange(settings_, settings);
  stale_words_ = true;
  if (old.off) wake();
  scenes_.adapt(context());
  if (general().seed != old.general.seed) return restart();
  scenes_.set_playlist(playlist());
}

void Composition::restart() {
  scenes_.restart(playlist(), seed_from(general().seed, variation_));
  wake();
}

void Composition::reload(const Schema& schema) {
  schema_ = &schema;
  scenes_.reload(schema.catalog());
  settings_.looks = scenes_.playlist().looks;
}

double Composition::rest_s() const {
  double rest = scenes_.rest_s();
  for (const Words& words : words_)
    rest = std::min(rest, words.captions.rest_s(context().unattended));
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
  draw_captions(list, frame, now);
  if (general().dim_after_s) {
    const double overdue = to_seconds(scenes_.ticks() - awake_at_) - *general().dim_after_s;
    list.fill(rect_at({}, context().view.pixels()),
              faded(black, dimmed_darkness * smoothstep(0, dimming_seconds, overdue)));
  }
}

Playlist Composition::playlist() const {
  return {settings_.looks, to_ticks(general().cycle_s.value_or(0)), general().shuffle};
}

Captions& Composition::captions_over(const Look& look) {
  const auto found = std::ranges::find(words_, look, &Words::look);
  if (found != words_.end()) return found->captions;
  // The same for every turn, so that a clock holds still.
  double headroom = 0;
  for (const Look& other : settings_.looks) headroom = std::max(headroom, other.type->headroom);
  const General own = schema_->general().read(layered(context().settings, look.settings));
  return words_.emplace_back(Words{look, Captions(own, context().view, headroom, *art_)}).captions;
}

void Composition::draw_captions(DrawList& list, const Frame& frame, std::time_t now) {
  const Look* const fading = scenes_.fading_look();
  // Only now are those of the last frame sure to have been painted.
  words_.remove_if([&](const Words& words) {
    return stale_words_ ||
           (words.look != scenes_.shown_look() && (fading == nullptr || words.look != *fading));
  });
  stale_words_ = false;
  if (settings_.off) return;

  // At a pace of its own, so that it does not travel in step with the counters of a scene.
  const auto drift =
      context().unattended ? std::optional(wander(scenes_.ticks() * 2 / 3)) : std::nullopt;
  Captions& coming = captions_over(scenes_.shown_look());
  if (fading == nullptr || captions_over(*fading).looks_like(coming))
    return coming.draw(list, now, drift);
  // One after the other, since words that lie over words can't be read.
  const double share = scenes_.fade(frame);
  const DrawList::Layer layer(list, std::abs(2 * share - 1));
  (share < 0.5 ? captions_over(*fading) : coming).draw(list, now, drift);
}

}  // namespace lull
