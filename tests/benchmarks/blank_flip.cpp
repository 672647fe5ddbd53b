// The yardstick for frame cost: fills the whole screen and presents it, 60 times a second.
// No program that repaints every frame in software can cost less.
#include <SDL.h>

int main(int /*argc*/, char** /*argv*/) {
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_Window* window =
      SDL_Init(SDL_INIT_VIDEO) == 0
          ? SDL_CreateWindow("blank-flip", 0, 0, 640, 480, SDL_WINDOW_FULLSCREEN_DESKTOP)
          : nullptr;
  const Uint64 start = SDL_GetTicks64();
  for (Uint64 frame = 1; window != nullptr && !SDL_QuitRequested(); ++frame) {
    SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT);
    SDL_FillRect(SDL_GetWindowSurface(window), nullptr, 64 + frame % 128);
    SDL_UpdateWindowSurface(window);
    const Uint64 due = start + frame * 1000 / 60;
    const Uint64 now = SDL_GetTicks64();
    if (due > now) SDL_Delay(static_cast<Uint32>(due - now));
  }
  if (window == nullptr) SDL_Log("%s", SDL_GetError());
  SDL_Quit();
  return window == nullptr ? 1 : 0;
}
