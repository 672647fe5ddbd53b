// Follows whether Windows has turned the display off.
#pragma once

#include "app/os/windows/win32.hpp"

namespace lull::desktop {

/// Windows tells only a window of this, so it has a hidden one. SDL's event loop serves that too.
class DisplayPower {
 public:
  static constexpr const wchar_t* window_class = L"LullDisplayPower";
  /// GUID_SESSION_DISPLAY_STATUS, whose value is 0 for off, 1 for on and 2 for dimmed.
  static constexpr GUID display_status{
      0x2b84c20e, 0xad23, 0x4ddf, {0x93, 0xdb, 0x05, 0xff, 0xbd, 0x7e, 0xfc, 0xa5}};

  DisplayPower() : window_(os::new_window(window_class, on_message, 0, {}, HWND_MESSAGE)) {
    notification_.reset(RegisterPowerSettingNotification(window_.get(), &display_status,
                                                         DEVICE_NOTIFY_WINDOW_HANDLE));
  }

  bool is_off() const { return GetWindowLongPtrW(window_.get(), GWLP_USERDATA) != 0; }

 private:
  static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM event, LPARAM details) {
    if (message != WM_POWERBROADCAST || event != PBT_POWERSETTINGCHANGE)
      return DefWindowProcW(window, message, event, details);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the address as a number
    const auto& setting = *reinterpret_cast<const POWERBROADCAST_SETTING*>(details);
    SetWindowLongPtrW(window, GWLP_USERDATA, setting.Data[0] == 0 ? 1 : 0);
    return TRUE;
  }

  static void unregister(HPOWERNOTIFY notification) {
    UnregisterPowerSettingNotification(notification);
  }

  os::OwnedWindow window_;
  Handle<void, unregister> notification_;
};

}  // namespace lull::desktop
