// Implements app/desktop's headers for macOS. Many features are missing there, and are stubs.
#include "app/desktop/desktop.hpp"

#include <SDL.h>

#include <atomic>
#include <csignal>
#include <stdexcept>

#include "app/base/files.hpp"
#include "app/desktop/file_dialog.hpp"
#include "app/desktop/idle.hpp"
#include "app/desktop/mac/frameworks.hpp"
#include "app/desktop/methods.hpp"
#include "app/desktop/session.hpp"
#include "app/desktop/trash.hpp"
#include "app/desktop/window_system.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::desktop {
namespace {

std::atomic<bool> was_signalled = false;
void (*sdls_handler)(int) = nullptr;

void note_signal(int signal) {
  was_signalled = true;
  sdls_handler(signal);
}

class MacSystem final : public WindowSystem {
 public:
  /// SDL sends the same event for Cmd+Q as for a signal, so each signal is noted on its way to SDL.
  MacSystem() {
    std::signal(SIGTERM, note_signal);
    if (const auto earlier = std::signal(SIGINT, note_signal); earlier != note_signal)
      sdls_handler = earlier;
  }

  bool quit_came_from_menu() override { return !was_signalled; }
  bool display_is_off() override { return mac::display_is_asleep(); }

  /// Windows are measured in points, so the user's scaling is already in their density.
  std::optional<double> scale(int /*display*/) override { return 1.0; }
};

/// macOS has no public way to lock the screen, or to ask whether it is locked.
class MacSession final : public Session {
 public:
  bool is_locked() override { return false; }
  std::string obstacle_to_locking() override { return "macOS lets no program lock the screen"; }
  void lock() override { throw std::runtime_error(obstacle_to_locking()); }
};

}  // namespace

void prepare_video(bool /*hosted*/) { SDL_SetHint(SDL_HINT_VIDEO_MAC_FULLSCREEN_SPACES, "0"); }
bool may_have_gpu() { return true; }
bool windows_have_surfaces() { return false; }
std::string display_name() { return {}; }

std::unique_ptr<WindowSystem> open_window_system(Background& /*background*/) {
  return std::make_unique<MacSystem>();
}

/// macOS gives these folders English names on disk in every language, but calls one "Movies".
std::optional<std::filesystem::path> special_folder(Media media) {
  const auto home = os::home_folder();
  return home && media == Media::videos ? std::optional(*home / "Movies") : std::nullopt;
}

Query reduced_motion_query() { return mac::prefers_reduced_motion; }

std::shared_ptr<Session> open_session() { return std::make_shared<MacSession>(); }
std::shared_ptr<void> overhear_activity(std::function<void()> /*listener*/) { return nullptr; }
void make_way_for_cover() {}

bool has_program(const std::string& /*name*/) { return false; }
void start_program(std::vector<std::string> command) {
  throw std::runtime_error("Lull can't start " + command.at(0) + " on macOS");
}

std::optional<std::string> host_from_environment() { return std::nullopt; }
void restore_hosts_environment() {}

std::unique_ptr<ForeignWindow> open_host(std::optional<std::uint64_t> /*id*/) {
  throw BadInput("macOS does not let Lull draw in another program's window; use --saver");
}

std::unique_ptr<os::Lock> become_kiosk_keeper() { return claim(kiosk_keeper_job); }

Query desktop_runs_query() {
  return [] { return true; };  // logging out ends every program
}

bool has_handed_socket() { return false; }
void connect_to_plug_in(const std::string& /*socket*/) {}
std::unique_ptr<os::Lock> replace_plug_in_wallpaper() { return replace_wallpaper(); }

std::unique_ptr<os::Lock> replace_wallpaper() {
  throw std::runtime_error(
      "--wallpaper can't work on macOS: Lull can draw behind the windows only on Linux");
}

void move_to_trash(const std::filesystem::path& path) {
  fs::rename(path, free_name(os::home_folder().value() / ".Trash" / path.filename()));
}

std::optional<std::string> choose_file(const FileRequest& /*question*/) {
  throw std::runtime_error("there is no file dialog on macOS; drop the file on the window");
}

std::unique_ptr<IdleMonitor> open_idle_monitor() {
  throw std::runtime_error("lull watch does not work on macOS; start lull --saver from a shortcut");
}

// macOS takes only its own kind of screensaver, so Lull has no desktop settings to change.
Methods saver_methods() { return {}; }
Methods wallpaper_methods() { return {}; }
Methods lock_screen_methods() { return {}; }
Methods kiosk_methods() { return {}; }
Methods launcher_methods() { return {}; }
EntryValue read_entry(const Entry& /*entry*/) { return std::nullopt; }
void write_entry(const Entry& /*entry*/, const EntryValue& /*value*/) {}
EntryValue without_lull(const Entry& /*entry*/, const EntryValue& before,
                        const std::string& /*after*/) {
  return before;
}
IdleSteps desktop_idle_steps() { return {}; }
bool watch_is_switched_on() { return false; }
std::optional<double> switched_watch_idle_s() { return std::nullopt; }
bool wallpaper_is_switched_on() { return false; }
bool kiosk_is_switched_on() { return false; }

}  // namespace lull::desktop
