// The parts of desktop.hpp and video.hpp that SDL answers on every system.
#include <SDL.h>

#include "app/desktop/desktop.hpp"
#include "app/desktop/video.hpp"

namespace lull::desktop {

bool is_on_battery() { return SDL_GetPowerInfo(nullptr, nullptr) == SDL_POWERSTATE_ON_BATTERY; }

int WindowWatch::stated_hz() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(std::max(0, SDL_GetWindowDisplayIndex(window_)), &mode);
  return mode.refresh_rate;
}

}  // namespace lull::desktop
