// desktop.hpp for Windows.
#include "app/desktop/desktop.hpp"

#include <bitset>

#include "app/base/files.hpp"
#include "app/base/sdl.hpp"
#include "app/os/windows/win32.hpp"
#include "engine/core/bad_input.hpp"

// These need windows.h before them.
#include <powrprof.h>

namespace lull::desktop {
namespace {

class WindowsDesktop final : public Desktop {
 public:
  WindowsDesktop() { forget_released_keys(); }

  bool prefers_reduced_motion() override {
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
  }

  bool key_is_still_held() override {
    forget_released_keys();
    return held_keys_.any();
  }

  std::optional<double> scale(int display) override {
    float dpi = 0;
    if (SDL_GetDisplayDPI(display, nullptr, &dpi, nullptr) != 0) return std::nullopt;
    return dpi / USER_DEFAULT_SCREEN_DPI;
  }

 private:
  void forget_released_keys() {
    for (int key = 0; key < 256; ++key) {
      held_keys_[key] = held_keys_[key] && key >= VK_BACK && GetAsyncKeyState(key) < 0;
    }
  }

  std::bitset<256> held_keys_ = std::bitset<256>().set();
};

void destroy_window(HWND window) { DestroyWindow(window); }

/// A child that fills the little monitor in the system's screensaver dialog.
class Preview final : public Host {
 public:
  explicit Preview(HWND parent) : parent_(parent) {
    WNDCLASSW type{};
    type.lpfnWndProc = DefWindowProcW;
    type.hInstance = GetModuleHandleW(nullptr);
    type.lpszClassName = L"LullPreview";
    RegisterClassW(&type);
    RECT room{};
    GetClientRect(parent_, &room);
    child_.reset(CreateWindowExW(0, type.lpszClassName, L"Lull",
                                 WS_CHILD | WS_VISIBLE | WS_DISABLED, 0, 0, room.right, room.bottom,
                                 parent_, nullptr, type.hInstance, nullptr));
    if (!child_) throw std::system_error(os::last_error(), "can't open the preview");
    window_.reset(sdl::check(SDL_CreateWindowFrom(child_.get()), "open the preview"));
  }

  SDL_Window& window() override { return *window_; }

  /// No event tells of the parent's end.
  bool follow() override {
    RECT room{};
    if (IsWindow(child_.get()) == FALSE || GetClientRect(parent_, &room) == FALSE) return false;
    MoveWindow(child_.get(), 0, 0, room.right, room.bottom, FALSE);
    return true;
  }

 private:
  HWND parent_;
  Handle<std::remove_pointer_t<HWND>, destroy_window> child_;
  sdl::Window window_;
};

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

void prepare_video(bool /*hosted*/) {}
/// Windows names its own adapters, which draw in software, "Microsoft Basic Display" and the like.
bool may_have_gpu() {
  DISPLAY_DEVICEW adapter{};
  adapter.cb = sizeof(adapter);
  EnumDisplayDevicesW(nullptr, 0, &adapter, 0);
  return GetSystemMetrics(SM_REMOTESESSION) == 0 &&
         !std::wstring_view(adapter.DeviceString).starts_with(L"Microsoft ");
}
bool windows_have_surfaces() { return true; }

/// Locks are already the session's own.
std::string display_name() { return {}; }

std::unique_ptr<Desktop> open_desktop() { return std::make_unique<WindowsDesktop>(); }

std::optional<std::string> host_from_environment() { return std::nullopt; }

std::unique_ptr<Host> open_host(std::optional<std::uint64_t> id) {
  if (!id) throw BadInput("--root is for X11; on Windows use --saver or --window-id");
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the handle as a number
  auto* const parent = reinterpret_cast<HWND>(static_cast<std::uintptr_t>(*id));
  if (IsWindow(parent) == FALSE) throw BadInput("--window-id: there is no window {}", *id);
  return std::make_unique<Preview>(parent);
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
