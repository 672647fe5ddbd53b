// Plays Windows telling Lull that the display is off, dimmed or on, since Wine never does. Prints
// what Lull then believes.
#include <cstdio>

#include "app/desktop/windows/display_power.hpp"

int main() {
  using lull::desktop::DisplayPower;
  const DisplayPower power;
  HWND window = FindWindowExW(HWND_MESSAGE, nullptr, DisplayPower::window_class, nullptr);
  std::puts(power.is_off() ? "off" : "on");
  for (const UCHAR state : {UCHAR{0}, UCHAR{2}, UCHAR{0}, UCHAR{1}}) {
    const POWERBROADCAST_SETTING setting{DisplayPower::display_status, sizeof(DWORD), {state}};
    SendMessageW(window, WM_POWERBROADCAST, PBT_POWERSETTINGCHANGE,
                 reinterpret_cast<LPARAM>(&setting));
    std::puts(power.is_off() ? "off" : "on");
  }
}
