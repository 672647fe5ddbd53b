// From SDL's events and devices to our own `Input` and `Controls`.
#pragma once

#include <vector>

#include "app/run/window_set.hpp"
#include "engine/scene/input.hpp"

namespace lull {

/// Nothing for an event that is no input, or that belongs to another wall's window.
std::optional<Input> to_input(const SDL_Event& event, WindowSet& wall);

/// A stick's position from −1 to 1, with its dead zone cut out.
Vec2 stick_position(int x, int y);

/// Keeps every game controller open while it is plugged in.
class Controllers {
 public:
  void on_event(const SDL_Event& event);
  /// What the keyboard and the controllers are holding now.
  Controls held() const;

 private:
  sdl::Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::vector<Handle<SDL_GameController, SDL_GameControllerClose>> open_;
};

}  // namespace lull
