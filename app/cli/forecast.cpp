// `lull forecast`: predicts when the bounce scene's badge (its moving logo) will hit a corner.
#include "app/base/print.hpp"
#include "app/cli/commands.hpp"
#include "app/composition/report.hpp"
#include "app/export/badge_path.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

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
  const bool has_within =
      invocation.flags.origins.contains(request_flags().row(&Request::within_s).name());
  if (has_within && request.near_s) throw BadInput("use only one of --within and --near");
  if ((has_within || request.near_s) && !request.find_seed)
    throw BadInput("{} goes with --find-seed", has_within ? "--within" : "--near");
  if (request.at_s > 0) throw BadInput("--at: a forecast always counts from the start of the run");
  Startup startup(invocation, warnings);
  // A forecast is always for the bounce scene, whatever the settings would show.
  OfflineSetup setup = startup.offline_setup();
  Settings& given = setup.configuration.given;
  given = merged({given, with_scene(bounce::settings().name())});
  std::erase_if(setup.configuration.parts,
                [](const Part& part) { return part.kind() == PartKind::hours; });
  RunSettings run = setup.settings_at(0);
  const BadgePath path(run.context, setup.tools);
  const CornerWish wish{request.near_s.value_or(request.within_s), request.near_s.has_value()};
  if (request.find_seed) run.general.seed = path.find_seed(run.general.seed, wish);
  const std::vector<Bouncer> corners =
      path.corners(run.general.seed, request.count, bounce::forecast_horizon);

  run.context.settings[invocation.schema().general().row(&General::seed).name()] = run.general.seed;
  const std::string command = command_line(invocation.schema(), run);
  print(request.json ? as_json(run, command, corners) : as_text(run, command, corners));
}

}  // namespace lull
