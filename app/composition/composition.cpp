#include "app/composition/composition.hpp"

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
  std::string seed;
  for (int syllable = 0; syllable < 4; ++syllable) {
    seed += consonants[os::random_number() % consonants.size()];
    seed += vowels[os::random_number() % vowels.size()];
  }
  return seed;
}

Seed seed_from(std::string_view text, int variation) { return hash_text(text, variation); }

RunSettings run_settings_at(const Schema& schema, const Configuration& configuration,
                            std::time_t time, SceneContext context) {
  Showing showing = showing_of(schema, configuration, os::local_time(time));
  context.settings = std::move(showing.settings);
  const General general = schema.general().read(context.settings);
  const bool is_fixed = general.seed != configuration.spare_seed || !context.is_live();
  context.fixed_seed = is_fixed ? std::optional(seed_from(general.seed)) : std::nullopt;
  return {general, context, std::move(showing.looks), showing.off};
}

Composition::Composition(const Schema& schema, const RunSettings& settings,
                         const SceneServices& services, int variation)
    : schema_(&schema),
      services_(services),
      variation_(variation),
      settings_(settings),
      scenes_(playlist(), seed_from(general().seed, variation), context(), services) {}

void Composition::adapt(const RunSettings& settings) {
  if (settings.context == context() && settings.looks == settings_.looks) return;
  const RunSettings old = std::exchange(settings_, settings);
  shown_captions_.invalidate();
  fading_captions_.invalidate();
  if (old.off) wake();
  if (general().countdown != old.general.countdown) countdown_start_ = scenes_.ticks();
  scenes_.adapt(context());
  if (general().seed != old.general.seed) return restart();
  scenes_.set_playlist(playlist());
}

void Composition::restart() {
  scenes_.restart(playlist(), seed_from(general().seed, variation_));
  countdown_start_ = 0;
  wake();
}

void Composition::reload(const Schema& schema) {
  schema_ = &schema;
  scenes_.reload(schema.catalog());
  settings_.looks = scenes_.turns().playlist().looks;
}

double Composition::rest_s() const {
  double rest = scenes_.rest_s();
  if (const Captions* captions = settings_.off ? nullptr : shown_captions_.at_scale(0))
    rest = std::min(rest, captions->rest_s(context().unattended));
  if (!general().dim_after_s) return rest;
  const double until_dimming = *general().dim_after_s - to_seconds(scenes_.ticks() - awake_at_);
  return until_dimming < -dimming_seconds ? rest : std::clamp(until_dimming, 0.0, rest);
}

bool Composition::loop(double ticks) {
  const double awake_s = to_seconds(scenes_.ticks() - awake_at_) + ticks * tick_seconds;
  return awake_s <= general().dim_after_s.value_or(awake_s) && scenes_.loop(ticks);
}

bool Composition::update_captions(std::time_t now) {
  if (settings_.off) return true;
  if (shown_captions_.look() != scenes_.shown_look()) {
    std::swap(shown_captions_, fading_captions_);
    shown_captions_.change_to(scenes_.shown_look(), fading_captions_);
  }
  // Keep the same room free at the top for all scenes, so the clock does not jump when they change.
  double headroom = 0;
  for (const Look& look : settings_.looks) headroom = std::max(headroom, look.type->headroom);
  const LiveCaptions::Source source{*schema_, context(), headroom, *services_.tools.fonts,
                                    services_.background};
  const CaptionTime time{now, (scenes_.ticks() - countdown_start_) / ticks_per_second};
  if (const auto& fading = scenes_.crossfade().fading) {
    if (fading_captions_.look() != fading->look())
      fading_captions_.change_to(fading->look(), shown_captions_);
    fading_captions_.update(source, time);
  }
  return shown_captions_.update(source, time);
}

void Composition::draw(DrawList& list, Frame frame, std::time_t now) {
  frame.wall_time_s = now;
  scenes_.draw(list, frame);
  update_captions(now);
  if (frame.has_counters) draw_captions(list, frame);
  if (general().dim_after_s) {
    const double overdue = to_seconds(scenes_.ticks() - awake_at_) - *general().dim_after_s;
    list.fill(rect_at({}, context().view_at(frame.scale_index).pixels()),
              faded(black, dimmed_darkness * smoothstep(0, dimming_seconds, overdue)));
  }
}

void Composition::draw_counters(DrawList& list, const Frame& frame) {
  scenes_.use_shown_scene([&](const Scene& scene) { scene.draw_counters(list); });
  draw_captions(list, frame);
}

Playlist Composition::playlist() const {
  return {settings_.looks, to_ticks(general().cycle_s.value_or(0)), general().shuffle};
}

void Composition::draw_captions(DrawList& list, const Frame& frame) const {
  const Captions* const coming = shown_captions_.at_scale(frame.scale_index);
  const Captions* const going =
      scenes_.crossfade().fading ? fading_captions_.at_scale(frame.scale_index) : nullptr;
  if (settings_.off || coming == nullptr) return;
  // The cards drift at their own pace, so that they don't move in step with a scene's counters.
  const auto drift =
      context().unattended ? std::optional(wander(scenes_.ticks() * 2 / 3)) : std::nullopt;
  if (going == nullptr || going->looks_like(*coming)) return coming->draw(list, drift);
  // The old captions fade out before the new fade in, since overlapping words can't be read.
  const double progress = scenes_.crossfade().progress(frame);
  const DrawList::Layer layer(list, std::abs(2 * progress - 1));
  (progress < 0.5 ? going : coming)->draw(list, drift);
}

}  // namespace lull
