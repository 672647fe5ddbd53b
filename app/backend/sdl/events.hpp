// Translates SDL's events and devices into `Input` and `Controls`.
#pragma once

#include <optional>
#include <vector>

#include "app/base/sdl.hpp"
#include "engine/scene/input.hpp"

namespace lull {

/// Returns nothing for an event that is not input. Positions stay in SDL's units.
std::optional<Input> to_input(const SDL_Event& event);

/// On X11, SDL follows a shortcut such as Ctrl+minus with its key's text, as if it had been typed.
class ShortcutFilter {
 public:
  /// Must be called for every event. Returns true for the text of a shortcut.
  bool drops(const SDL_Event& event);

 private:
  SDL_Keysym pressed_{};  ///< the key whose text may come next
};

/// The controls that the arrow keys, WASD and Space are holding now.
Controls keyboard_controls();

/// A stick's position from −1 to 1, with its dead zone cut out.
Vec2 stick_position(int x, int y);

/// Keeps every game controller open while it is plugged in.
class Controllers {
 public:
  void on_event(const SDL_Event& event);
  /// Returns these controls combined with what the game controllers are holding now.
  Controls added_to(Controls held) const;

 private:
  sdl::Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::vector<Handle<SDL_GameController, SDL_GameControllerClose>> open_;
};

}  // namespace lull
