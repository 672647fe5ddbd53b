// Windows takes the end of its screensaver for the user's return, and asks for no password if that
// comes within a period of grace. So a saver that ends by itself, however it ends, must not leave
// before that period is over.
#pragma once

#include <chrono>

#include "app/os/windows/win32.hpp"

namespace lull::os {

DWORD last_input_tick();

class PasswordGrace {
 public:
  /// Returns early if the user comes back, and at once if Windows asks for no password.
  void outlast() const;

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lull::os
