#include "scenes/matrix/description.hpp"

#include <array>

#include "engine/core/formatted.hpp"

namespace lull::matrix {
namespace {

enum class Load { light, middling, heavy };

Load classify(bool heavy, bool light) {
  return heavy ? Load::heavy : light ? Load::light : Load::middling;
}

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

/// Returns at least one piece of advice, with the most urgent first.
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

}  // namespace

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

}  // namespace lull::matrix
