// desktop.hpp for Windows.
#include "app/desktop/desktop.hpp"

#include "app/base/files.hpp"
#include "app/os/windows/win32.hpp"

// These need windows.h before them.
#include <powrprof.h>

namespace lull::desktop {
namespace {

class WindowsIdleMonitor final : public IdleMonitor {
 public:
  std::chrono::milliseconds idle_time() override {
    LASTINPUTINFO last{sizeof(LASTINPUTINFO), 0};
    GetLastInputInfo(&last);
    return std::chrono::milliseconds(GetTickCount() - last.dwTime);
  }

  bool inhibited() override {
    ULONG state = 0;
    CallNtPowerInformation(SystemExecutionState, nullptr, 0, &state, sizeof(state));
    return (state & ES_DISPLAY_REQUIRED) != 0;
  }
};

fs::path saver_file() {
  std::wstring program(32768, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
  return fs::path(program).replace_extension(L".scr");
}

}  // namespace

/// Locks are already the session's own.
std::string display_name() { return {}; }

Question reduced_motion_question() {
  return [] {
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
  };
}

std::optional<std::string> host_from_environment() { return std::nullopt; }

std::unique_ptr<os::Lock> replace_wallpaper() {
  throw std::runtime_error(
      "--wallpaper can't work on Windows: Lull can draw behind the windows only on Linux");
}

std::unique_ptr<IdleMonitor> open_idle_monitor() { return std::make_unique<WindowsIdleMonitor>(); }

bool can_install_screensaver() { return true; }

void install_screensaver() {
  const fs::path file = saver_file();
  if (!fs::exists(file))
    throw std::runtime_error(shown(file) + " is missing; unpack the whole zip");
  const std::wstring& name = file.native();
  const LSTATUS status =
      RegSetKeyValueW(HKEY_CURRENT_USER, L"Control Panel\\Desktop", L"SCRNSAVE.EXE", REG_SZ,
                      name.c_str(), static_cast<DWORD>((name.size() + 1) * sizeof(wchar_t)));
  if (status != ERROR_SUCCESS)
    throw std::system_error(status, std::system_category(), "can't choose the screensaver");
  constexpr UINT lasting = SPIF_UPDATEINIFILE | SPIF_SENDCHANGE;
  int wait_s = 0;
  SystemParametersInfoW(SPI_GETSCREENSAVETIMEOUT, 0, &wait_s, 0);
  if (wait_s == 0) SystemParametersInfoW(SPI_SETSCREENSAVETIMEOUT, 300, nullptr, lasting);
  if (SystemParametersInfoW(SPI_SETSCREENSAVEACTIVE, TRUE, nullptr, lasting) == FALSE) {
    throw std::system_error(os::last_error(), "can't turn the screensaver on");
  }
}

}  // namespace lull::desktop
