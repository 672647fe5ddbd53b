#include "app/os/windows/password_grace.hpp"

#include "app/os/windows/registry.hpp"
#include "engine/core/text.hpp"

namespace lull::os {

DWORD last_input_tick() {
  LASTINPUTINFO last{sizeof(LASTINPUTINFO), 0};
  GetLastInputInfo(&last);
  return last.dwTime;
}

void PasswordGrace::outlast() const {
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

}  // namespace lull::os
