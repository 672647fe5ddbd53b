// The command that shows scenes: it picks the venue and the mode.
#include "app/cli/commands.hpp"
#include "app/os/system.hpp"
#include "app/run/unattended.hpp"
#include "app/run/window_mode.hpp"
#include "engine/core/hash.hpp"

namespace lull {
namespace {

Venue venue_for(const Request& request) {
  if (request.saver || request.kiosk) return {Venue::Kind::monitors};
  const auto id = request.window_id.empty() ? desktop::host_from_environment() : request.window_id;
  if (request.fullscreen || request.settings || (!request.root && !id))
    return {Venue::Kind::window, request.fullscreen};
  return {Venue::Kind::hosted, false, id ? std::optional(parse_window_id(*id)) : std::nullopt};
}

std::unique_ptr<Mode> mode_for(const Invocation& invocation, const Venue& venue, MainLoop& player,
                               Sources& sources) {
  const Services services{sources.embedded_files(), sources.warnings()};
  if (invocation.request.saver) return std::make_unique<SaverMode>(player, services);
  if (invocation.request.kiosk) return std::make_unique<KioskMode>(player, services);
  if (venue.kind == Venue::Kind::hosted) return std::make_unique<UnattendedMode>(player, services);
  return std::make_unique<WindowMode>(player, sources.embedded_files(), sources.warnings(),
                                      Origin{sources.file(), sources.saved(), sources.given()},
                                      invocation.request.settings);
}

}  // namespace

void run_live(const Invocation& invocation, Warnings& warnings) {
  const Venue venue = venue_for(invocation.request);
  Sources sources(invocation, warnings);

  std::unique_ptr<os::Lock> lock;
  if (invocation.request.saver) {
    lock = os::try_lock("saver-" + std::to_string(hash_text(desktop::display_name())));
    if (!lock) {
      std::fputs("lull: a saver is already running on this display\n", stderr);
      return;
    }
  }
  MainLoop player(venue, sources.settings(), sources.embedded_files(), warnings);
  if (venue.kind != Venue::Kind::hosted) sources.announce_seed();
  player.seek(to_ticks(invocation.request.at_s));
  // A saved time limit is for the saver. It must not close the window in which it can be changed.
  const Settings limits = venue.kind == Venue::Kind::window ? sources.given() : sources.settings();
  player.run(*mode_for(invocation, venue, player, sources),
             general_settings().read(limits).exit_after_s);
}

}  // namespace lull
