// The keys of a window: what each does, and how the help names it.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "engine/scene/input.hpp"

namespace lull {

enum class Action {
  settings,  ///< open or close them
  pause,     ///< or resume
  reset,
  next_scene,
  fullscreen,  ///< or back to a window
  preview,
  save_picture,
  take_control,  ///< or give it back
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
  std::array<Key, 2> keys;  ///< with none, the label is typed, wherever the keyboard has it
  std::string_view effect;  ///< for the list of keys; empty to be left out
  std::string_view brief;   ///< the same for one line of help
  bool control = false;
  bool shift = false;  ///< counts only with Ctrl
};

std::span<const KeyBinding> key_bindings();
/// The action must have a key.
const KeyBinding& binding_of(Action action);
const KeyBinding* binding_for(const Input& input);

/// The deed, and the key that undoes it.
std::string with_way_back(std::string_view deed);

/// "S settings, P pause, …"
std::string key_summary();
/// The same for a few, as a notice.
std::string key_hint(std::initializer_list<Action> actions);

}  // namespace lull
