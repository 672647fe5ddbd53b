#include "scenes/matrix/scene.hpp"

#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "scenes/matrix/description.hpp"
#include "scenes/matrix/lane_layer.hpp"
#include "scenes/matrix/texture.hpp"

namespace lull::matrix {
namespace {

constexpr Distance distant{.cell = 0.62, .speed = 0.6, .occupancy = 0.42, .softness = 0.045};

class Matrix final : public Scene {
 public:
  Matrix(Seed seed, const SceneContext& context, const Toolbox& tools)
      : seed_(seed),
        tools_(tools),
        near_(hash_text("near", seed), {}),
        far_(hash_text("far", seed), distant),
        message_(seed) {
    Matrix::adapt(context);
  }

  void adapt(const SceneContext& context) override {
    options_ = effective_options(context.settings, context.reduced_motion);
    view_ = context.view;
    unattended_ = context.unattended;
    loop_.reset();
    near_.adapt(options_, view_);
    near_.bake(tools_);
    far_.adapt(options_, view_);
    if (options_.depth > 0) far_.bake(tools_);
    message_.adapt(options_, near_.grid(), near_.style(), *tools_.fonts);
  }

  void tick() override { skip(1); }

  void skip(Ticks ticks) override {
    near_.advance(ticks);
    far_.advance(ticks);
    ticks_ += ticks;
  }

  bool loop(double ticks) override {
    loop_ = Loop{ticks_, ticks};
    near_.set_loop(*loop_);
    far_.set_loop(*loop_);
    return true;
  }

  void draw(DrawList& list, const Frame& frame) const override {
    list.reserve(near_.most_items() + far_.most_items() + most_texture_items(view_));
    list.add_background(background_of(options_));
    const Moment now{ticks_, frame.lag};
    if (options_.noise) {
      draw_speckle(list, seed_, view_, Cycle(4 * ticks_per_second, loop_).periods(now.time()),
                   palette_of(options_).saturated);
    }

    // Lower quality gives up the distance first, and then the bloom and the ends of the tails. A
    // lower resolution would save the CPU painter nothing, since it would have to enlarge the
    // result.
    const double detail =
        static_cast<double>(frame.quality - lowest_quality) / (full_quality - lowest_quality);
    const auto showing = message_.at(now.time(), loop_, unattended_);
    near_.draw(list, {.now = now,
                      .bloom = clamp01(3 * detail),
                      .tails = mix(0.6, 1, clamp01(2 * detail)),
                      .fade_step = fade_step(detail),
                      .message = &message_,
                      .showing = showing});
    const double depth =
        options_.depth / 100.0 * clamp01(2 * detail - 0.6) * (1 - 0.7 * showing.shade);
    if (depth > 0) {
      far_.draw(list, {.now = now,
                       .brightness = 0.8 * depth,
                       .bloom = 0,
                       .fade_step = 2 * fade_step(detail),
                       .in_front = &near_});
    }
    message_.draw(list, showing, palette_of(options_));
    draw_scanlines(list, view_, options_.scanlines / 100.0);
  }

  Facts describe(const Frame& frame) const override {
    Facts facts{
        {"glyph_px", std::int64_t{glyph_px(options_)}, "Glyph size", "px"},
        {"columns", std::int64_t{near_.grid().columns()}, "Columns"},
        {"rows", std::int64_t{near_.grid().rows()}, "Rows"},
        {"lanes_hash", formatted("{:016x}", hash_of(near_.lanes().hash(), far_.lanes().hash()))}};
    const Facts look = describe_look(options_, frame.fps, frame.delivery);
    facts.insert(facts.end(), look.begin(), look.end());
    return facts;
  }

 private:
  /// Returns the ticks between fade steps, few enough that one step can't be seen.
  int fade_step(double detail) const {
    return std::clamp(options_.tail / 11, 1, 3) * (detail < 0.5 ? 4 : 2);
  }

  Seed seed_;
  Toolbox tools_;
  Options options_;
  View view_;
  bool unattended_ = false;
  LaneLayer near_;
  LaneLayer far_;
  Message message_;
  Ticks ticks_ = 0;
  std::optional<Loop> loop_;
};

}  // namespace

SceneType scene_type() { return {"Matrix", "Code rain", settings(), create_scene<Matrix>}; }

}  // namespace lull::matrix
