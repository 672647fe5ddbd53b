#include "scenes/matrix/scene.hpp"

#include <array>

#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "scenes/matrix/lane_layer.hpp"

namespace lull::matrix {
namespace {

enum class Load { light, middling, heavy };

Load classify(bool heavy, bool light) {
  return heavy ? Load::heavy : light ? Load::light : Load::middling;
}

/// How busy the rain is in its motion (`vector`), its texture (`noise`) and its contrast.
struct Loads {
  explicit Loads(const Options& o)
      : vector_load(o.speed *
                    std::array{1.0, 1.0, 1.18, 1.35}[static_cast<std::size_t>(o.density)]),
        noise_load((5 * o.flicker_rate + (o.noise ? 200 : 0) + 3 * o.scanlines) / 10.0),
        vector(classify(vector_load >= 2.4, o.wave <= 10)),
        noise(classify(noise_load >= 60, noise_load <= 10)),
        contrast(classify(o.dim >= 55 && o.glow >= 70, o.dim <= 20 && o.glow <= 35)) {}

  std::string profile() const {
    const Load worst = std::max({vector, noise, contrast});
    return worst == Load::heavy ? "heavy" : worst == Load::light ? "clean" : "balanced";
  }

  double vector_load;
  double noise_load;
  Load vector;
  Load noise;
  Load contrast;
};

struct Advice {
  std::string cue;
  std::string rationale;
};

/// Returns advice on which settings to change: at least one piece, with the most urgent first.
std::vector<Advice> brief_for(const Options& options, const Loads& loads, double delivery) {
  std::vector<Advice> brief;
  if (delivery < QualityGovernor::poor_delivery) {
    brief.push_back({"Lower density or fps",
                     formatted("Only {:.0f}% of the frames are being delivered.", 100 * delivery)});
  }
  if (loads.vector == Load::heavy) {
    brief.push_back({"Lower speed or density",
                     formatted("At a vector load of {:.2f} the glyphs pass too fast to be seen.",
                               loads.vector_load)});
  }
  if (loads.noise == Load::heavy) {
    brief.push_back({"Lower flicker-rate or scanlines, or turn noise off",
                     formatted("At a noise load of {:.0f} the texture competes with the glyphs.",
                               loads.noise_load)});
  }
  if (loads.contrast == Load::heavy) {
    brief.push_back({"Lower dim or glow",
                     formatted("With dim {} and glow {} the middle tones of the tails are lost.",
                               options.dim, options.glow)});
  }
  if (!brief.empty()) return brief;

  if (loads.vector != Load::light)
    brief.push_back({"For a calmer look, lower wave to 10",
                     "Sideways motion draws the eye more than the fall does."});
  if (loads.noise != Load::light)
    brief.push_back({"For a cleaner look, lower flicker-rate, noise or scanlines",
                     "A noise load of 10 or less leaves the glyphs plain."});
  if (loads.contrast != Load::light)
    brief.push_back({"For a softer look, lower dim to 20 and glow to 35",
                     "Less contrast is easier on the eyes in a dark room."});
  if (brief.empty())
    brief.push_back({"For more drama, raise glow or head",
                     "Motion, texture and contrast are all light, so there is room."});
  return brief;
}

/// Estimates from the settings how busy the rain is, and suggests what to change first. `delivery`
/// is the share of `fps` that a live run reaches.
Facts describe_look(const Options& options, int fps, double delivery) {
  const Loads loads(options);
  const auto percent = [](double part, double whole) {
    return std::min(100.0, 100 * part / whole);
  };
  Facts facts{{"vector_load", loads.vector_load, "Vector load"},
              {"noise_load", loads.noise_load, "Noise load"},
              {"profile", loads.profile(), "Profile"},
              {"pressure/motion", percent(loads.vector_load, 4.05), "Motion", "%"},
              {"pressure/texture", percent(loads.noise_load, 100), "Texture", "%"},
              {"pressure/trail", percent(options.tail - 8, 52), "Trail", "%"},
              {"pressure/lighting", percent(options.glow + options.head, 200), "Lighting", "%"},
              {"pressure/frame_budget", percent(fps, 60), "Frame budget", "%"}};
  std::int64_t priority = 0;
  for (const Advice& advice : brief_for(options, loads, delivery)) {
    const std::string path = formatted("brief/{}/", priority++);
    facts.insert(facts.end(),
                 {{path + "priority", priority},
                  {path + "cue", advice.cue, "", "", Fact::Style::headline},
                  {path + "rationale", advice.rationale, "", "", Fact::Style::detail}});
  }
  return facts;
}

int speckle_count(const View& view) {
  return ceil_to_int(std::min(20'000.0, view.size.x * view.size.y / 700));
}

/// Draws faint points behind the rain, each of which brightens and fades once per period.
void draw_speckle(DrawList& list, Seed seed, const View& view, double periods, Color color) {
  constexpr int levels = 6;
  const Size pixels = view.pixels();
  const int side = std::max(1, round_to_int(1.5 * view.scale));
  Random random(hash_of(seed, bits_of(view.size.x), bits_of(view.size.y)), "speckle");
  for (int count = speckle_count(view); count > 0; --count) {
    const Point at{random.below(pixels.width), random.below(pixels.height)};
    const double phase = periods + random.unit();
    const int step = floor_to_int(2 * levels * (phase - std::floor(phase)));
    list.fill(rect_at(at, {side, side}), faded(color, 0.05 * std::abs(step - levels)), Blend::add);
  }
}

/// Draws the dark lines of an old monitor. `strength` goes from 0 to 1.
void draw_scanlines(DrawList& list, const View& view, double strength) {
  const Size pixels = view.pixels();
  const int thickness = std::max(1, round_to_int(view.scale));
  for (int y = 2 * thickness; y < pixels.height && strength > 0; y += 3 * thickness) {
    list.fill({0, y, pixels.width, thickness}, faded(black, 0.85 * strength));
  }
}

/// An upper bound on the items that speckle and scanlines draw together.
std::size_t most_texture_items(const View& view) {
  return speckle_count(view) + view.pixels().height / 3;
}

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
    list.set_background(background_of(options_));
    const Moment now{ticks_, frame.lag};
    if (options_.noise) {
      draw_speckle(list, seed_, view_, Cycle(4 * ticks_per_second, loop_).periods(now.time()),
                   palette_of(options_).saturated);
    }

    // Lower quality drops the far layer first, and then the glow around the heads and the ends of
    // the tails. A lower resolution would save the CPU painter nothing, since the painter would
    // have to enlarge the result.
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
  /// Returns the ticks between updates of a tail's brightness, few enough that fading looks smooth.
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
