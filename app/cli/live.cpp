// The default command: shows scenes in a window, or as a screensaver, kiosk or wallpaper, or on a
// lock screen.
#include <atomic>
#include <charconv>
#include <ctime>

#include "app/backend/open/open.hpp"
#include "app/base/clock.hpp"
#include "app/base/print.hpp"
#include "app/base/warning_log.hpp"
#include "app/cli/commands.hpp"
#include "app/desktop/session.hpp"
#include "app/os/system.hpp"
#include "app/run/kiosk_mode.hpp"
#include "app/run/monitor_numbers.hpp"
#include "app/run/saver_mode.hpp"
#include "app/run/window_mode.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

bool wants_own_window(const Request& request) {
  const bool has_host =
      request.root || !request.window_id.empty() || desktop::host_from_environment();
  return request.fullscreen || request.settings || request.identify || !has_host;
}

/// Reads a decimal number, or a hexadecimal one after "0x".
std::uint64_t parse_window_id(std::string_view text) {
  const std::string digits = lower_case(trim(text));
  const bool hex = digits.starts_with("0x");
  const char* const end = digits.data() + digits.size();
  std::uint64_t id = 0;
  if (std::from_chars(digits.data() + (hex ? 2 : 0), end, id, hex ? 16 : 10).ptr != end ||
      id == 0) {
    throw BadInput("--window-id: {} is not allowed; use a window's number, such as 0x1c00007",
                   in_quotes(text));
  }
  return id;
}

WindowRequest windows_for(const Request& request) {
  if (request.saver || request.kiosk || request.identify)
    return {.role = WindowRole::cover, .is_kiosk = request.kiosk};
  if (request.wallpaper || request.lock_screen) {
    return {.role = WindowRole::wallpaper,
            .is_for_plug_in = !request.plug_in.empty(),
            .is_for_lock_screen = request.lock_screen};
  }
  if (wants_own_window(request)) return {WindowRole::window, request.fullscreen};
  const auto id = request.window_id.empty() ? desktop::host_from_environment() : request.window_id;
  return {WindowRole::hosted, false, id ? std::optional(parse_window_id(*id)) : std::nullopt};
}

/// Returns where the settings open: on what a kiosk shows, if there is one, or else on the first
/// place that has a look, if no scene is set for all of them.
Where where_to_edit(const Schema& schema, const Configuration& configuration,
                    const std::optional<std::vector<MonitorInfo>>& kiosks_monitors) {
  const auto is_of_look = [&](const auto& flag) {
    return schema.named(flag.first).is_part_of_look();
  };
  if (std::ranges::any_of(configuration.given, is_of_look)) return {};
  Configuration kiosk = configuration;
  kiosk.where = {Place::kiosk};
  if (kiosks_monitors) {
    const bool has_one =
        kiosks_monitors->size() == 1 && !kiosk.look_alike(kiosks_monitors->front().name, "");
    return {Place::kiosk, has_one ? kiosks_monitors->front().name : ""};
  }
  const auto [scenes, playlist] = named_in(configuration.saved);
  for (const Place place : all_places) {
    if (scenes.empty() && playlist.empty() &&
        find_part(configuration.parts, name_of(place)) != nullptr)
      return {place};
  }
  return {};
}

Run& enter_window(MainLoop& loop, Backend& backend, const Invocation& invocation,
                  WindowRequest windows, const Startup& startup) {
  SettingsOrigin origin{startup.request().file, startup.loaded().configuration,
                        startup.request().reads_file, desktop::kiosk_is_running()};
  Configuration& configuration = origin.configuration;
  std::optional<std::vector<MonitorInfo>> kiosks_monitors;
  if (origin.kiosk_runs || desktop::kiosk_is_switched_on()) {
    Configuration kiosk = configuration;
    kiosk.where = {Place::kiosk};
    kiosks_monitors.emplace();
    for (const MonitorInfo& monitor : backend.monitors()) {
      if (!kiosk.leaves_alone(monitor.name)) kiosks_monitors->push_back(monitor);
      if (kiosk.leaves_alone(monitor.name)) windows.monitor = monitor.name;
    }
  }
  const bool opens_settings = invocation.request.settings;
  if (opens_settings)
    configuration.where = where_to_edit(invocation.schema(), configuration, kiosks_monitors);
  return loop.enter<WindowMode>(windows, configuration, loop, origin, opens_settings);
}

Run& enter_mode(MainLoop& loop, Backend& backend, const Invocation& invocation,
                const WindowRequest& windows, const Startup& startup,
                const std::shared_ptr<SaverDuty>& duty) {
  const Request& request = invocation.request;
  const Configuration& configuration = startup.loaded().configuration;
  if (windows.role == WindowRole::window)
    return enter_window(loop, backend, invocation, windows, startup);
  if (request.identify) {
    Configuration user = configuration;
    if (desktop::kiosk_is_running()) user.where = {Place::kiosk};
    return loop.enter<SaverMode>(windows,
                                 monitor_numbers(invocation.schema(), user, backend.monitors()));
  }
  if (request.saver) return loop.enter<SaverMode>(windows, configuration, duty);
  if (request.kiosk)
    return loop.enter<KioskMode>(windows, configuration, startup.request(), startup.loaded());
  if (request.wallpaper)
    return loop.enter<UnattendedMode>(windows, configuration, startup.request(), startup.loaded());
  return loop.enter<UnattendedMode>(windows, configuration);
}

/// Returns what the saver needs to lock the session at `lock-after`, or null without --saver.
std::shared_ptr<SaverDuty> duty_of(const Invocation& invocation, const Startup& startup,
                                   Warnings& warnings) {
  const std::optional<double> after_s = startup.general().lock_after_s;
  if (invocation.request.saver) {
    return std::make_shared<SaverDuty>(
        SaverDuty{desktop::open_session(),
                  after_s ? LockTimer(*after_s, steady_now(), std::time(nullptr)) : LockTimer()});
  }
  const Setting& setting = invocation.schema().general().row(&General::lock_after_s);
  if (after_s && invocation.flags.settings.contains(setting.name()))
    warnings.add(setting.flag() + " works only with --saver, lull watch or lull enable");
  return nullptr;
}

std::unique_ptr<Backend> open_display(const WindowRequest& windows, Startup& startup,
                                      Warnings& warnings) {
  try {
    return open_backend(windows, warnings, startup.pool());
  } catch (const std::exception&) {
    startup.load_files();  // if a named file is bad too, that error is reported instead
    throw;
  }
}

/// Without a socket, --lock-screen would show on the desktop, and could be taken for a lock.
void take_handed_socket(const Request& request) {
  if (!request.plug_in.empty() && request.plug_in != "-")
    desktop::connect_to_plug_in(request.plug_in);
  if (desktop::has_handed_socket()) return;
  if (!request.plug_in.empty()) throw BadInput("--plug-in - needs WAYLAND_SOCKET");
  if (request.lock_screen) {
    throw BadInput(
        "--lock-screen locks nothing, and only draws for a locker that starts it, such as "
        "swaylock-plugin; on GNOME and KDE, use lull enable --lock-screen");
  }
}

/// In an ordinary window, shows the unseen warnings that earlier runs have logged. A saver, kiosk
/// or wallpaper instead clears its own log and sends its warnings there.
void route_warnings(std::string_view live_mode, Warnings& warnings) {
  if (live_mode != WarningLog::window_mode) {
    const WarningLog log(live_mode);
    log.clear();
    return warnings.send_to([log](const std::string& message) { log.add(message); });
  }
  for (const std::string_view mode : WarningLog::modes) {
    const std::vector<WarningLog::Entry> entries = WarningLog(mode).take_unseen();
    if (entries.empty()) continue;
    warnings.add(formatted("From the last {}: {}{}", mode, entries.back().message,
                           entries.size() > 1 ? ". \"lull status\" lists more" : ""));
  }
}

/// Runs the main loop until the windows close. Returns true if the cause was a signal, or the loss
/// of a window that another program, such as XScreenSaver, gave Lull to draw in.
bool run_loop(const Invocation& invocation, const WindowRequest& windows, Backend& backend,
              Startup& startup, const std::shared_ptr<SaverDuty>& duty, Warnings& warnings) {
  const Request& request = invocation.request;
  Job<void> loading;
  if (request.saver) loading = startup.pool().run([&] { startup.load_files(); });
  MainLoop loop({backend, startup.pool(), invocation.library, startup.assets(), warnings,
                 desktop::open_session, desktop::choose_file, desktop::move_to_trash,
                 desktop_switches(invocation.schema()), settings_folder(),
                 request.saver ? &loading : nullptr, desktop::claim},
                {desktop::reduced_motion_query(), desktop::is_on_battery});
  enter_mode(loop, backend, invocation, windows, startup, duty).start_at(to_ticks(request.at_s));
  if (windows.role != WindowRole::hosted && !request.identify) startup.announce_seed();
  loop.run();
  return loop.was_stopped();
}

/// Locks the session on time even though the saver has ended with the user still away: through
/// `exit-after`, an error, the desktop's own saver starting, or the need to uncover a window that
/// holds the keyboard. Waits without a window until `lock-after` is over, and meanwhile starts the
/// desktop's own saver if Lull had delayed it. Returns early on user input or a signal.
void finish_duty(const SaverDuty& duty, Warnings& warnings) {
  if (duty.user_is_back) return os::note_users_return();
  std::optional<Nanos> saver_time = duty.session->delayed_saver_time();
  const LockTimer& timer = duty.lock_timer;
  if (!saver_time && !timer.is_running()) return;

  os::catch_interrupts();
  std::atomic<bool> user_is_back = false;
  const auto overhearing = desktop::overhear_activity([&] { user_is_back = true; });
  // If Lull can't notice the user's return, a later lock could interrupt their work. So lock now.
  if (!overhearing) {
    if (timer.is_running()) lock_now(warnings);
    return;
  }
  while (saver_time || timer.is_running()) {
    if (timer.has_rung(steady_now(), std::time(nullptr))) return lock_now(warnings);
    if (user_is_back || os::interrupted()) return;
    if (saver_time && steady_now() >= *saver_time) {
      saver_time.reset();
      duty.session->start_delayed_saver();
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
}

}  // namespace

std::optional<Place> live_place_of(const Request& request) {
  if (request.kiosk) return Place::kiosk;
  if (request.wallpaper) return Place::wallpaper;
  if (request.lock_screen) return Place::saver;
  return !request.saver && wants_own_window(request) ? std::nullopt : std::optional(Place::saver);
}

std::string live_mode_of(const Request& request) {
  if (request.lock_screen) return std::string(WarningLog::lock_screen_mode);
  const std::optional<Place> place = live_place_of(request);
  return place ? name_of(*place) : std::string(WarningLog::window_mode);
}

std::vector<MonitorInfo> list_monitors(Warnings& warnings) {
  try {
    return open_backend({WindowRole::cover}, warnings, inline_background())->monitors();
  } catch (const std::runtime_error&) {
    return {};
  }
}

void run_live(const Invocation& invocation, Warnings& warnings) {
  const Request& request = invocation.request;
  const WindowRequest windows = windows_for(request);
  if (request.if_enabled && request.kiosk) return keep_kiosk(invocation);
  if (request.if_enabled && !request.wallpaper)
    throw BadInput("--if-enabled goes with --wallpaper, --kiosk or lull watch");
  if (request.if_enabled && !desktop::wallpaper_is_switched_on()) return;
  take_handed_socket(request);
  if (windows.role == WindowRole::hosted) desktop::restore_hosts_environment();
  if (request.kiosk || request.wallpaper) os::catch_reload_requests();
  if (windows.role == WindowRole::window) os::treat_hangup_as_request_to_end();
  // The saver loads its files after it has covered the screen, so a slow disk can't delay input.
  Startup startup(invocation, warnings,
                  request.saver ? Startup::Files::later : Startup::Files::now);
  std::shared_ptr<SaverDuty> duty = duty_of(invocation, startup, warnings);

  std::unique_ptr<os::Lock> lock;
  if (request.saver) {
    lock = desktop::claim("saver");
    if (!lock) {
      print_error_line("lull: a saver is already running on this display");
      return;
    }
  }
  // This lock tells other Lulls that a kiosk runs. They hold it briefly to test it, hence the
  // retries. A second kiosk runs without the lock.
  if (request.kiosk)
    wait_until([&] { return (lock = desktop::claim(desktop::kiosk_job)) != nullptr; },
               std::chrono::milliseconds(30));

  const std::string mode = live_mode_of(request);
  route_warnings(mode, warnings);
  if (windows.role == WindowRole::cover) desktop::make_way_for_cover();
  auto backend = open_display(windows, startup, warnings);
  // A newer wallpaper ends this one by SIGTERM, which is handled only once the backend is open.
  if (request.wallpaper) {
    lock = windows.is_for_plug_in ? desktop::replace_plug_in_wallpaper()
                                  : desktop::replace_wallpaper();
  }
  startup.pool().set_listener([&] { backend->wake(); });
  std::optional<Failure> failure;
  try {
    if (run_loop(invocation, windows, *backend, startup, duty, warnings)) duty.reset();
  } catch (const std::exception& error) {
    failure = log_failure(error, &request);
    // A saver that has failed must still lock the session, if `lock-after` is set.
    if (duty && !duty->lock_timer.is_running()) duty.reset();
  }
  startup.pool().set_listener(nullptr);
  backend.reset();  // on a console with no desktop, this gives the keyboard back
  // A window's export needs time to stop ffmpeg and to remove its unfinished file.
  const std::chrono::seconds timeout(windows.role == WindowRole::window ? 30 : 1);
  const bool jobs_have_ended = startup.pool().shut_down(timeout);
  if (duty) finish_duty(*duty, warnings);
  lock.reset();
  // A read from a hung disk can't be cancelled. The process must end anyway, because until it does
  // no new saver can start, and so none can lock the screen.
  if (!jobs_have_ended) os::end_at_once(os::finish_process(failure ? show_failure(*failure) : 0));
  if (failure) throw Failure(*failure);
}

void lock_now(Warnings& warnings) {
  try {
    desktop::open_session()->lock();
  } catch (const std::runtime_error& error) {
    warnings.add(desktop::no_password_because(error.what()));
  }
}

}  // namespace lull
