// Window operations that SDL lacks or gets wrong on Windows, and the screensaver dialog's preview.
#include "app/desktop/window_system.hpp"

#include "app/base/clock.hpp"
#include "app/base/sdl.hpp"
#include "app/desktop/native_window.hpp"
#include "app/desktop/session.hpp"
#include "app/desktop/windows/display_power.hpp"
#include "app/os/windows/win32.hpp"
#include "engine/core/bad_input.hpp"

// This needs windows.h before it.
#include <dwmapi.h>

namespace lull::desktop {
namespace {

/// Times refreshes by the compositor's reports. Those describe one display only, so they are
/// ignored if the window's display has another rate.
class CompositorWatch final : public WindowWatch {
 public:
  using WindowWatch::WindowWatch;

  void poll() override {
    // Windows states 59.94 Hz as 59, and likewise 23, 119, 143 and 239.
    const int hz = stated_hz();
    tracker_.set_stated_hz((hz + 1) % 12 == 0 ? (hz + 1) / 1.001 : hz);

    DWM_TIMING_INFO timing{};
    timing.cbSize = sizeof(timing);
    if (FAILED(DwmGetCompositionTimingInfo(nullptr, &timing))) return;
    LARGE_INTEGER counter;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&counter);
    QueryPerformanceFrequency(&frequency);
    const double ago_s =
        static_cast<double>(counter.QuadPart - static_cast<LONGLONG>(timing.qpcVBlank)) /
        static_cast<double>(frequency.QuadPart);
    tracker_.add({steady_now() - to_nanos(ago_s), timing.cRefresh});
  }
};

HWND handle_of(SDL_Window& window) {
  const auto native = native_window(window);
  return native ? native->info.win.window : nullptr;
}

void wake_display() {
  SetThreadExecutionState(ES_DISPLAY_REQUIRED);
  // Some machines wake only for input, so this sends a pointer move of zero distance.
  INPUT input{};
  input.type = INPUT_MOUSE;
  input.mi.dwFlags = MOUSEEVENTF_MOVE;
  SendInput(1, &input, sizeof(input));
}

class WindowsSystem final : public WindowSystem {
 public:
  std::unique_ptr<WindowWatch> watch(SDL_Window& window) override {
    return std::make_unique<CompositorWatch>(window);
  }

  bool display_is_off() override { return power_.is_off(); }

  /// The display is never powered off, since many computers then go to sleep and lock.
  void keep_display_awake(bool awake, bool is_off) override {
    if (awake && !is_kept_awake_) wake_display();
    is_kept_awake_ = awake;
    WindowSystem::keep_display_awake(awake, is_off);
  }

  /// This replaces SDL's request, which is only for the display.
  void keep_computer_awake(bool awake) override {
    SetThreadExecutionState(ES_CONTINUOUS | (awake ? ES_SYSTEM_REQUIRED : 0) |
                            (is_kept_awake_ ? ES_DISPLAY_REQUIRED : 0));
  }

  std::optional<std::uint64_t> system_id(SDL_Window& window) override {
    const auto id = reinterpret_cast<std::uintptr_t>(handle_of(window));
    return id == 0 ? std::nullopt : std::optional<std::uint64_t>(id);
  }

  /// Such as "DISPLAY2". SDL's names are mostly "Generic PnP Monitor".
  std::string name_of_display(int display) override {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    MONITORINFOEXW info{};
    info.cbSize = sizeof(info);
    const POINT middle{bounds.x + bounds.w / 2, bounds.y + bounds.h / 2};
    if (GetMonitorInfoW(MonitorFromPoint(middle, MONITOR_DEFAULTTONEAREST), &info) == FALSE)
      return WindowSystem::name_of_display(display);
    const std::string device = to_text(info.szDevice);
    return device.substr(device.rfind('\\') + 1);
  }

  HeldKeys held_keys() override {
    HeldKeys held;
    for (int key = VK_LBUTTON; key < 256; ++key) held[key] = GetAsyncKeyState(key) < 0;
    return held;
  }

  /// This avoids SDL's fullscreen, which moves the pointer as a window opens and closes.
  void show_cover(SDL_Window& window, bool takes_keyboard) override {
    SDL_SetHint(SDL_HINT_WINDOW_NO_ACTIVATION_WHEN_SHOWN, takes_keyboard ? "0" : "1");
    SDL_ShowWindow(&window);
    if (takes_keyboard) take_keyboard(window);
  }

  bool keyboard_is_beneath(std::span<SDL_Window* const> /*covers*/) override {
    HWND in_front = GetForegroundWindow();
    DWORD process = 0;
    return in_front != nullptr && GetWindowThreadProcessId(in_front, &process) != 0 &&
           process != GetCurrentProcessId();
  }

  /// Raising a window by force clears its topmost state, so that is set again.
  void take_keyboard(SDL_Window& cover) override {
    WindowSystem::take_keyboard(cover);
    SetWindowPos(handle_of(cover), HWND_TOPMOST, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE);
  }

  std::shared_ptr<void> overhear_input(const InputListener& listener) override {
    return overhear_activity([listener] { listener(Input::Type::activity); });
  }

  std::optional<double> scale(int display) override {
    float dpi = 0;
    if (SDL_GetDisplayDPI(display, nullptr, &dpi, nullptr) != 0) return std::nullopt;
    return dpi / USER_DEFAULT_SCREEN_DPI;
  }

 private:
  DisplayPower power_;
  bool is_kept_awake_ = false;
};

/// A child window that fills the little monitor in the system's screensaver dialog.
class Preview final : public ForeignWindow {
 public:
  explicit Preview(HWND parent) : parent_(parent) {
    RECT room{};
    GetClientRect(parent_, &room);
    child_ = os::new_window(L"LullPreview", DefWindowProcW, WS_CHILD | WS_VISIBLE | WS_DISABLED,
                            {room.right, room.bottom}, parent_);
    if (child_) window_.reset(SDL_CreateWindowFrom(child_.get()));
    if (window_) return;
    const std::error_code error = os::last_error();
    // The dialog may close before the preview has opened, which is no error. A hidden window then
    // stands in until the first call of `follow` ends the run.
    if (IsWindow(child_ ? child_.get() : parent_) == FALSE)
      window_.reset(SDL_CreateWindow("Lull", 0, 0, 160, 120, SDL_WINDOW_HIDDEN));
    if (!window_) throw std::system_error(error, "can't open the preview");
  }

  SDL_Window& window() override { return *window_; }

  /// No event reports that the parent window has closed, so this checks.
  bool follow() override {
    RECT room{};
    if (IsWindow(child_.get()) == FALSE || GetClientRect(parent_, &room) == FALSE) return false;
    MoveWindow(child_.get(), 0, 0, room.right, room.bottom, FALSE);
    return true;
  }

 private:
  HWND parent_;
  os::OwnedWindow child_;
  sdl::Window window_;
};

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

std::unique_ptr<WindowSystem> open_window_system(Background& /*background*/) {
  return std::make_unique<WindowsSystem>();
}

std::unique_ptr<ForeignWindow> open_host(std::optional<std::uint64_t> id) {
  if (!id) throw BadInput("--root is for X11; on Windows use --saver or --window-id");
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the handle as a number
  auto* const parent = reinterpret_cast<HWND>(static_cast<std::uintptr_t>(*id));
  if (IsWindow(parent) == FALSE) throw BadInput("--window-id: there is no window {}", *id);
  return std::make_unique<Preview>(parent);
}

}  // namespace lull::desktop
