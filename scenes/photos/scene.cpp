#include "scenes/photos/scene.hpp"

#include "engine/core/formatted.hpp"
#include "engine/draw/burn_in.hpp"
#include "engine/scene/scene_manager.hpp"
#include "scenes/photos/projector.hpp"

namespace lull::photos {
namespace {

/// Slow motion looks smooth as long as nothing moves further than this from frame to frame.
constexpr double longest_step_px = 0.4;
/// In a playlist, no photo comes this close to the end of the scene's turn, to be seen only in
/// passing.
constexpr Ticks closing_ticks = ticks_per_second;
/// The speaker falls silent if it is not told the time.
constexpr double longest_rest_with_sound_s = 0.1;

Style style_for(const SceneContext& context, Seed seed) {
  Style style{.options = settings().read(context.settings),
              .seed = seed,
              .plays_clips = !context.reduced_motion};
  if (context.reduced_motion) style.options.motion = 0;
  for (std::size_t i = 0; i <= context.other_scales.size(); ++i)
    style.screens.push_back(context.view_at(i).pixels());
  style.seconds = style.options.every_s + to_seconds(fade_ticks(style.options.every_s));
  return style;
}

AlbumRequest request_for(const SceneContext& context, Seed seed) {
  const Options options = settings().read(context.settings);
  return {.from = options.from,
          .order = options.order,
          .this_day_first = options.this_day,
          .seed = context.is_live() ? context.fixed_seed : context.fixed_seed.value_or(seed),
          .is_live = context.is_live(),
          .monitor = context.monitor,
          .takes_clips = options.videos};
}

class Photos final : public Scene, public Browser {
 public:
  Photos(Seed seed, const SceneContext& context, const Toolbox& tools)
      : seed_(seed), tools_(tools), context_(context), projector_(new_projector()) {}

  void adapt(const SceneContext& context) override {
    const bool has_same_album = request_for(context, seed_) == request_for(context_, seed_);
    context_ = context;
    if (!has_same_album) projector_ = new_projector();
    projector_.set_style(style_for(context, seed_));
    projector_.update();
  }

  void tick() override {
    skip(1);
    if (const auto track = soundtrack())
      tools_.sound->follow(track, to_seconds(projector_.shown().age));
  }

  void skip(Ticks ticks) override {
    const Ticks end = ticks_ + ticks;
    const auto advance_to = [&](Ticks tick, bool may_change) {
      const Ticks span = std::min(tick, end) - ticks_;
      if (span <= 0) return;
      ticks_ += span;
      projector_.advance(span, may_change && !is_held_);
    };
    if (const Ticks turn = context_.rounds.turn_length; turn > 0) {
      advance_to(turn - closing_ticks - projector_.usual_fade() - 1, true);
      advance_to(turn + Crossfade::length, false);
    }
    advance_to(end, true);
  }

  bool collect() override {
    projector_.update();
    // Each step waits for the photo of the one before, so that none passes unseen.
    if (waiting_steps_ != 0 && projector_.is_up_to_date()) {
      const int way = waiting_steps_ < 0 ? -1 : 1;
      waiting_steps_ -= way;
      projector_.change_tray([&](Tray& tray) { way < 0 ? tray.go_back() : tray.go_on(); });
    }
    return projector_.is_up_to_date();
  }

  void draw(DrawList& list, const Frame& frame) const override {
    const Size screen = context_.view_at(frame.scale_index).pixels();
    const Vec2 drift = wander(context_.unattended ? ticks_ : 0);
    const auto age_of = [&](const Prepared& prepared) {
      return static_cast<double>(prepared.age) - frame.lag;
    };
    const auto draw_slide = [&](const Prepared& prepared) {
      prepared.slides[std::min(frame.scale_index, prepared.slides.size() - 1)].draw(
          list, screen, age_of(prepared) * tick_seconds / prepared.style.seconds, drift);
    };
    const std::optional<Prepared>& fading = projector_.fading();
    if (!fading) return draw_slide(projector_.shown());
    draw_slide(*fading);
    const DrawList::Mix mix(
        list, smoothstep(0, static_cast<double>(projector_.fade()), age_of(projector_.shown())));
    draw_slide(projector_.shown());
  }

  Facts describe(const Frame& /*frame*/) const override {
    const std::optional<Prepared>& fading = projector_.fading();
    const Prepared& seen = fading ? *fading : projector_.shown();
    Facts facts{{"count", projector_.album().count(), "Photos found"},
                {"showing", Fact::Group::list}};
    for (const Photo& photo : seen.spread.photos)
      facts.push_back({formatted("showing/{}", facts.size() - 2), photo.path});
    const Ticks left = fading ? projector_.fade() - projector_.shown().age
                              : projector_.ticks_until_change() + projector_.next_fade();
    facts.push_back(
        {"next_s",
         seen.spread.photos.empty() ? Fact::Value() : to_seconds(std::max<Ticks>(0, left)),
         "Next photo", "s"});
    return facts;
  }

  double rest_s() const override {
    if (projector_.fading()) return 0;
    const Prepared& shown = projector_.shown();
    // A slide that is late is waited for by a job, whose end wakes the loop.
    const Ticks until_change = projector_.ticks_until_change();
    double rest = until_change > 0 ? to_seconds(until_change) : 0.1;
    if (shown.clip) rest = std::min(rest, shown.clip->video().rest_s());
    if (soundtrack()) rest = std::min(rest, longest_rest_with_sound_s);
    for (const Slide& slide : shown.slides) {
      if (slide.travel_px() > 0)
        rest = std::min(rest, longest_step_px * shown.style.seconds / slide.travel_px());
    }
    return rest;
  }

  Browser* browser() override { return this; }

  std::vector<Photo> showing() const override {
    const std::optional<Prepared>& fading = projector_.fading();
    const bool is_early = fading && 2 * projector_.shown().age < projector_.fade();
    return (is_early ? *fading : projector_.shown()).spread.photos;
  }

  bool is_stacked() const override { return stacks(context_.view.pixels()); }

  void step(int way) override {
    constexpr int most_waiting = 10;
    waiting_steps_ = std::clamp(waiting_steps_ + way, -most_waiting, most_waiting);
    collect();
  }

  void hold(bool is_held) override { is_held_ = is_held; }

  void set_hidden(const std::string& path, bool is_hidden) override {
    projector_.change_tray(
        [&](Tray& tray) { is_hidden ? tray.remove(path) : tray.put_back(path); });
  }

 private:
  std::shared_ptr<Soundtrack> soundtrack() const {
    const std::shared_ptr<ClipPane>& clip = projector_.shown().clip;
    return clip ? clip->video().soundtrack() : nullptr;
  }

  /// When a playlist comes back to the scene, it starts after the photos of its earlier turns.
  Projector new_projector() const {
    const Style style = style_for(context_, seed_);
    AlbumRequest request = request_for(context_, seed_);
    const Ticks open_ticks = std::max<Ticks>(0, context_.rounds.turn_length - closing_ticks - 1);
    request.photos_in_a_turn = 1 + open_ticks / to_ticks(style.options.every_s);
    request.passed = context_.rounds.before * request.photos_in_a_turn;
    return {request, style, tools_};
  }

  Seed seed_;
  Toolbox tools_;
  SceneContext context_;
  Projector projector_;
  Ticks ticks_ = 0;
  bool is_held_ = false;
  int waiting_steps_ = 0;
};

}  // namespace

SceneType scene_type() {
  return {.title = "Photos & videos",
          .summary = "Your own photos, with a slow pan and zoom, and your videos",
          .settings = settings(),
          .create = create_scene<Photos>,
          .thumbnail_settings = {{"photos.every", "1h"}},
          .calms_itself = true,
          .draws_all_scales = true};
}

}  // namespace lull::photos
