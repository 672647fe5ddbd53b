// Windows treats the end of its screensaver as the user's return, and asks for no password if that
// comes within a grace period. So a saver that ends by itself must wait until that period is over.
#pragma once

#include <chrono>

#include "app/os/windows/registry.hpp"
#include "engine/core/text.hpp"

namespace lull::os {

inline DWORD last_input_tick() {
  LASTINPUTINFO last{sizeof(LASTINPUTINFO), 0};
  GetLastInputInfo(&last);
  return last.dwTime;
}

class PasswordGrace {
 public:
  /// Waits out the grace period, unless the user comes back or Windows asks for no password anyway.
  void outlast() const {
    if (!saver_is_secure()) return;
    constexpr double usual_grace_s = 5;
    constexpr double margin_s = 2;
    const auto grace = registry_value(HKEY_LOCAL_MACHINE,
                                      L"SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion\\Winlogon",
                                      "ScreenSaverGracePeriod");
    const std::chrono::duration<double> length(
        parse_number(grace.value_or("")).value_or(usual_grace_s) + margin_s);
    const DWORD last_input = last_input_tick();
    while (std::chrono::steady_clock::now() - start_ < length && last_input_tick() == last_input)
      Sleep(50);
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lull::os
