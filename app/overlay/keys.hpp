// The keyboard shortcuts of Lull's window: what each does, and how the help names it.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "engine/scene/input.hpp"

namespace lull {

enum class Action {
  settings,  ///< open or close the panel
  pause,     ///< pause or resume
  reset,
  next_scene,
  fullscreen,  ///< enter or leave fullscreen
  preview,
  number_monitors,
  hold_off_kiosk,  ///< keep a kiosk that is about to start from covering this window
  save_picture,
  take_control,  ///< start to play, or hand back to the autopilot
  previous_photo,
  next_photo,
  hide_photo,
  save,
  undo,
  redo,
  next_page,
  previous_page,
  move_focus,
  back,
  list_keys,
  quit,
};

struct KeyBinding {
  Action action;
  std::string_view label;
  std::array<Key, 2> keys;  ///< if there are none, typing the label triggers it
  std::string_view effect;  ///< for the list of keys; empty to be left out
  std::string_view brief;   ///< the effect in a word or two, for one-line help
  bool control = false;
  bool shift = false;  ///< is checked only if Ctrl is held
};

std::span<const KeyBinding> key_bindings();
/// Returns the action's first shortcut. The action must have one; `Action::preview` has none.
const KeyBinding& binding_of(Action action);
const KeyBinding* binding_for(const Input& input);

/// The message, followed by a sentence that names the key for undo.
std::string with_undo_hint(std::string_view message);

/// The main keys on one line: "S settings, P pause, …"
std::string key_summary();
/// The keys of those actions on one line, for a notice.
std::string key_hint(std::initializer_list<Action> actions);

}  // namespace lull
