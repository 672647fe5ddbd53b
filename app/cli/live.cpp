// The command that shows scenes: it picks the venue and the mode.
#include "app/cli/commands.hpp"
#include "app/platform/system.hpp"
#include "app/run/unattended.hpp"
#include "app/run/window_mode.hpp"
#include "engine/hash.hpp"

namespace lull {
namespace {

Venue venue_for(const Request& request) {
  if (request.saver || request.kiosk) return {Venue::Kind::monitors};
  const auto id = request.window_id.empty() ? platform::host_from_environment() : request.window_id;
  if (request.fullscreen || request.settings || (!request.root && !id))
    return {Venue::Kind::window, request.fullscreen};
  return {Venue::Kind::hosted, false, id ? std::optional(parse_window_id(*id)) : std::nullopt};
}

std::unique_ptr<Mode> mode_for(const Invocation& invocation, const Venue& venue, Player& player,
                               Context& context) {
  const Services services{context.studio(), context.warnings()};
  if (invocation.request.saver) return std::make_unique<SaverMode>(player, services);
  if (invocation.request.kiosk) return std::make_unique<KioskMode>(player, services);
  if (venue.kind == Venue::Kind::hosted) return std::make_unique<UnattendedMode>(player, services);
  return std::make_unique<WindowMode>(player, context.studio(), context.warnings(),
                                      Origin{context.file(), context.saved(), context.given()},
                                      invocation.request.settings);
}

}  // namespace

void run_live(const Invocation& invocation, Warnings& warnings) {
  const Venue venue = venue_for(invocation.request);
  Context context(invocation, warnings);

  std::unique_ptr<platform::Lock> lock;
  if (invocation.request.saver) {
    lock = platform::try_lock("saver-" + std::to_string(hash_text(platform::display_name())));
    if (!lock) {
      std::fputs("lull: a saver is already running on this display\n", stderr);
      return;
    }
  }
  Player player(venue, context.settings(), context.studio(), warnings);
  if (venue.kind != Venue::Kind::hosted) context.announce_seed();
  player.seek(to_ticks(invocation.request.at_s));
  // A saved time limit is for the saver. It must not close the window in which it can be changed.
  const Settings limits = venue.kind == Venue::Kind::window ? context.given() : context.settings();
  player.run(*mode_for(invocation, venue, player, context),
             general_settings().read(limits).exit_after_s);
}

}  // namespace lull
