// `lull forecast`: predicts when the bounce scene's badge (its moving logo) will hit a corner.
#include "app/base/print.hpp"
#include "app/base/progress.hpp"
#include "app/cli/commands.hpp"
#include "app/composition/report.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"
#include "scenes/bounce/flight.hpp"
#include "scenes/bounce/slideshow.hpp"

namespace lull {
namespace {

using bounce::forecast_horizon;

/// Works out the bounce scene's motion without drawing it.
class BadgePath {
 public:
  BadgePath(const SceneContext& context, const Toolbox& tools)
      : options_(bounce::settings().read(context.settings)),
        show_(options_, 0, context.view.size, 0, {}, tools) {
    show_.measure_all();
  }

  /// Returns the badge's state after each of its first `count` corner hits, up to the tick `last`.
  std::vector<Bouncer> corners(std::string_view seed, int count, Ticks last) const {
    bounce::Slideshow show = show_.with_seed(seed_from(seed));
    Bouncer bouncer = bounce::launch(seed_from(seed), options_, show.room());
    std::vector<Bouncer> found;
    while (std::ssize(found) < count) {
      const auto corner = next_corner(bouncer, show, last);
      if (!corner) break;
      bouncer = found.emplace_back(*corner);
    }
    return found;
  }
  bool depends_on_seed() const {
    return !options_.start || !options_.angle ||
           (show_.has_folder() && options_.order == PictureOrder::shuffle);
  }

 private:
  bounce::Options options_;
  bounce::Slideshow show_;
};

/// Returns a seed whose badge hits a corner within `within_s`, or throws. The seeds tried are
/// `first`, "first-1", "first-2" and so on, so the same search always gives the same result.
std::string find_seed(const BadgePath& path, const std::string& first, double within_s) {
  const Ticks within = to_ticks(within_s);
  const Ticks tries =
      path.depends_on_seed() ? std::min<Ticks>(2'000'000, 50 * forecast_horizon / within) : 1;
  Progress progress("Searching");
  for (Ticks i = 0; i < tries; ++i) {
    progress.report(static_cast<double>(i) / static_cast<double>(tries));
    std::string seed = i == 0 ? first : formatted("{}-{}", first, i);
    if (!path.corners(seed, 1, within).empty()) return seed;
  }
  throw std::runtime_error(formatted(
      "no seed reaches a corner within {} (tried {}); {}", format_duration(within_s), tries,
      tries == 1 ? "--bounce-start and --bounce-angle leave the seed nothing to decide"
                 : "allow more time or more speed"));
}

/// Just after a hit the badge heads away from the corner, so its direction names that corner.
std::string corner_name(const Bouncer& after) {
  return formatted("{}-{}", after.y.heads_for_zero() ? "bottom" : "top",
                   after.x.heads_for_zero() ? "right" : "left");
}

std::string as_json(const RunSettings& run, const std::string& command,
                    std::span<const Bouncer> corners) {
  const Size pixels = run.context.view.pixels();
  Facts facts{{"seed", run.general.seed},
              {"width", std::int64_t{pixels.width}},
              {"height", std::int64_t{pixels.height}},
              {"next_corner_s", corners.empty() ? Fact::Value() : to_seconds(corners[0].ticks)},
              {"command", command}};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const std::string path = formatted("corners/{}/", i);
    facts.push_back({path + "time_s", to_seconds(corners[i].ticks)});
    facts.push_back({path + "tick", corners[i].ticks});
    facts.push_back({path + "corner", corner_name(corners[i])});
    facts.push_back({path + "wall_hits", corners[i].wall_hits});
  }
  return to_json(facts, {"corners"}) + "\n";
}

std::string as_text(const RunSettings& run, const std::string& command,
                    std::span<const Bouncer> corners) {
  const Size pixels = run.context.view.pixels();
  std::string text =
      formatted("Seed {} at {}x{}", printable(run.general.seed), pixels.width, pixels.height);
  if (corners.empty()) return text + ": no corner within 30 days.\n";

  text +=
      formatted("\n\n  {:>12}  {:>12}  {:<12}  {:>9}\n", "time", "seconds", "corner", "wall hits");
  for (const Bouncer& corner : corners) {
    text += formatted("  {:>12}  {:>12.3f}  {:<12}  {:>9}\n", clock_time(to_seconds(corner.ticks)),
                      to_seconds(corner.ticks), corner_name(corner), corner.wall_hits);
  }
  text += formatted(
      "\nWatch it:\n  {}\nAnother size is another run, so add --fullscreen if this is your "
      "screen's size.\n",
      command);
  const Ticks shortly_before_s = corners[0].ticks / ticks_per_second - 10;
  return shortly_before_s > 0
             ? text + formatted("Add --at {} to start ten seconds before the first.\n",
                                shortly_before_s)
             : text;
}

}  // namespace

void run_forecast(const Invocation& invocation, Warnings& warnings) {
  const Request& request = invocation.request;
  if (invocation.flags.places.contains(request_flags().row(&Request::within_s).name()) &&
      !request.find_seed)
    throw BadInput("--within goes with --find-seed");
  if (request.at_s > 0) throw BadInput("--at: a forecast always counts from the start of the run");
  Startup startup(invocation, warnings);
  // A forecast is always for the bounce scene, whatever the settings would show.
  OfflineSetup setup = startup.offline_setup();
  Settings& given = setup.configuration.given;
  given = merged({given, with_scene(bounce::settings().name())});
  setup.configuration.schedule.clear();
  RunSettings run = setup.settings_at(0);
  const BadgePath path(run.context, setup.tools);
  if (request.find_seed) run.general.seed = find_seed(path, run.general.seed, request.within_s);
  const std::vector<Bouncer> corners =
      path.corners(run.general.seed, request.count, forecast_horizon);

  run.context.settings[invocation.schema().general().row(&General::seed).name()] = run.general.seed;
  const std::string command = command_line(invocation.schema(), run);
  print(request.json ? as_json(run, command, corners) : as_text(run, command, corners));
}

}  // namespace lull
