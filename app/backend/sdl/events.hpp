// Translates SDL's events and devices into `Input` and `Controls`.
#pragma once

#include <optional>
#include <vector>

#include "app/base/sdl.hpp"
#include "engine/scene/input.hpp"

namespace lull {

/// Returns nothing for an event that is not input. Positions stay in SDL's units.
std::optional<Input> to_input(const SDL_Event& event);

/// Filters out the text event that SDL on X11 sends after a shortcut, such as "-" after Ctrl+minus.
class ShortcutFilter {
 public:
  /// Must be called for every event. Returns true for the text of a shortcut.
  bool drops(const SDL_Event& event);
  /// Whether the latest key is still down, and was pressed with Cmd or Super.
  bool is_in_command() const { return (pressed_.mod & KMOD_GUI) != 0; }

 private:
  SDL_Keysym pressed_{};  ///< the key whose text may come next
};

/// The controls that the arrow keys, WASD and Space are holding now.
Controls keyboard_controls();

/// Converts SDL's raw axis values to a position from −1 to 1. A slight tilt counts as none.
Vec2 stick_position(int x, int y);

/// Keeps every game controller open while it is plugged in.
class Controllers {
 public:
  void on_event(const SDL_Event& event);
  /// Returns `held` combined with what is held down on the game controllers now.
  Controls added_to(Controls held) const;

 private:
  sdl::Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::vector<Handle<SDL_GameController, SDL_GameControllerClose>> open_;
};

}  // namespace lull
