// Implements the parts of desktop.hpp and window_system.hpp that are the same on every system.
#include <SDL.h>

#include "app/base/sdl.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/window_system.hpp"
#include "engine/core/hash.hpp"

namespace lull::desktop {

std::string lock_name(std::string_view job) {
  return std::string(job) + "-" + std::to_string(hash_text(display_name()));
}

std::unique_ptr<os::Lock> claim(std::string_view job) { return os::try_lock(lock_name(job)); }

std::string job_of_window_on(const std::string& monitor) {
  return "window-on-" + std::to_string(hash_text(monitor));
}

std::string job_of_cover_on(const std::string& monitor) {
  return "cover-on-" + std::to_string(hash_text(monitor));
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

void WindowSystem::keep_display_awake(bool awake, bool /*is_off*/) {
  awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

std::string WindowSystem::name_of_display(int display) {
  const char* const name = SDL_GetDisplayName(display);
  return name == nullptr || *name == '\0' ? "Monitor" : name;
}

void WindowSystem::set_fullscreen(SDL_Window& window, bool fullscreen) {
  sdl::check(SDL_SetWindowFullscreen(&window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0),
             "go fullscreen");
}

void WindowSystem::show_cover(SDL_Window& window, bool takes_keyboard) {
  // If fullscreen fails, the window still covers its monitor, because it has the same size.
  SDL_SetWindowFullscreen(&window, SDL_WINDOW_FULLSCREEN_DESKTOP);
  SDL_ShowWindow(&window);
  if (takes_keyboard) take_keyboard(window);
}

void WindowSystem::take_keyboard(SDL_Window& cover) {
  SDL_SetHint(SDL_HINT_FORCE_RAISEWINDOW, "1");
  SDL_RaiseWindow(&cover);
  SDL_SetHint(SDL_HINT_FORCE_RAISEWINDOW, "0");
}

std::optional<Point> WindowSystem::pointer() {
  Point position;
  SDL_GetGlobalMouseState(&position.x, &position.y);
  return position;
}

std::shared_ptr<void> WindowSystem::conceal(SDL_Window& window) {
  SDL_SetWindowOpacity(&window, 0.005F);  // clicks would pass through a fully clear window
  return nullptr;
}

int WindowWatch::stated_hz() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(std::max(0, SDL_GetWindowDisplayIndex(window_)), &mode);
  return mode.refresh_rate;
}

}  // namespace lull::desktop
