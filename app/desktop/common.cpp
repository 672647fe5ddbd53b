// The parts of this folder's headers that are the same on every system.
#include <SDL.h>
#include <fmt/format.h>

#include "app/desktop/desktop.hpp"
#include "app/desktop/methods.hpp"
#include "app/desktop/window_system.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/wording.hpp"

namespace lull::desktop {

std::string lock_name(std::string_view job) {
  return std::string(job) + "-" + std::to_string(hash_text(display_name()));
}

std::filesystem::path folder_for(Media media) {
  std::error_code unknown;
  std::filesystem::path home = os::home_folder().value_or(std::filesystem::current_path(unknown));
  for (const auto& folder : {special_folder(media).value_or(""),
                             home / (media == Media::pictures ? "Pictures" : "Videos")}) {
    if (std::filesystem::is_directory(folder, unknown)) return folder;
  }
  return home;
}

bool is_on_battery() { return SDL_GetPowerInfo(nullptr, nullptr) == SDL_POWERSTATE_ON_BATTERY; }

std::string earlier_blanking(const std::vector<Blanking>& others, double idle_s) {
  const Blanking* first = nullptr;
  for (const Blanking& other : others) {
    if (other.after_s > 0 && other.after_s <= (first == nullptr ? idle_s : first->after_s))
      first = &other;
  }
  if (first == nullptr) return {};
  return fmt::format("{} after {}, so you won't see Lull. Start Lull sooner, or change that time",
                     first->what, spoken_time(first->after_s));
}

void WindowSystem::keep_display_awake(bool awake) {
  awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

std::optional<Point> WindowSystem::pointer() {
  Point position;
  SDL_GetGlobalMouseState(&position.x, &position.y);
  return position;
}

std::shared_ptr<void> WindowSystem::conceal(SDL_Window& window) {
  SDL_SetWindowOpacity(&window, 0.005F);  // clicks would pass through one that is wholly clear
  return nullptr;
}

int WindowWatch::stated_hz() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(std::max(0, SDL_GetWindowDisplayIndex(window_)), &mode);
  return mode.refresh_rate;
}

}  // namespace lull::desktop
