// desktop.hpp and idle.hpp for Windows.
#include "app/desktop/desktop.hpp"

#include "app/desktop/idle.hpp"
#include "app/os/windows/win32.hpp"

// These need windows.h before them.
#include <powrprof.h>
#include <shlobj.h>

namespace lull::desktop {
namespace {

/// The prompt for a password is on a desktop that no program of the user's may open.
bool session_is_locked() {
  HDESK in_front = OpenInputDesktop(0, FALSE, DESKTOP_READOBJECTS);
  if (in_front != nullptr) CloseDesktop(in_front);
  return in_front == nullptr;
}

/// Windows has no alarm for this, so it looks twice a second.
class WindowsIdleMonitor final : public IdleMonitor {
 public:
  void set_idle_time(std::chrono::milliseconds time) override { idle_time_ = time; }
  Absence absence() override { return counter_.absence(); }

  bool is_inhibited() override {
    ULONG state = 0;
    CallNtPowerInformation(SystemExecutionState, nullptr, 0, &state, sizeof(state));
    return (state & ES_DISPLAY_REQUIRED) != 0 || session_is_locked();
  }

  void wait(std::optional<std::chrono::milliseconds> /*longest*/) override {
    Sleep(500);
    LASTINPUTINFO last{sizeof(LASTINPUTINFO), 0};
    GetLastInputInfo(&last);
    counter_.set_away(std::chrono::milliseconds(GetTickCount() - last.dwTime) >= idle_time_);
  }

 private:
  std::chrono::milliseconds idle_time_{};
  AbsenceCounter counter_;
};

}  // namespace

/// Locks are already the session's own.
std::string display_name() { return {}; }

std::optional<std::filesystem::path> special_folder(Media media) {
  wchar_t* path = nullptr;
  const HRESULT result = SHGetKnownFolderPath(
      media == Media::pictures ? FOLDERID_Pictures : FOLDERID_Videos, 0, nullptr, &path);
  const Handle<wchar_t, CoTaskMemFree> owned(path);
  return SUCCEEDED(result) ? std::optional<std::filesystem::path>(path) : std::nullopt;
}

Question reduced_motion_question() {
  return [] {
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
  };
}

/// Windows locks the session as it starts a saver that asks for a password, and that one must stay.
Question lock_question() {
  return [] { return false; };
}

std::optional<std::string> host_from_environment() { return std::nullopt; }
void restore_hosts_environment() {}

std::unique_ptr<os::Lock> replace_wallpaper() {
  throw std::runtime_error(
      "--wallpaper can't work on Windows: Lull can draw behind the windows only on Linux");
}

std::unique_ptr<IdleMonitor> open_idle_monitor() { return std::make_unique<WindowsIdleMonitor>(); }

}  // namespace lull::desktop
