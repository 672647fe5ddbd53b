#include "app/overlay/keys.hpp"

#include <algorithm>
#include <vector>

#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

constexpr std::array<KeyBinding, 20> bindings{{
    {Action::settings, "S", {letter('s')}, "Settings", "settings"},
    {Action::pause, "P", {letter('p')}, "Pause", "pause"},
    {Action::reset, "R", {letter('r')}, "Restart from the first frame", "restart"},
    {Action::next_scene, "N", {letter('n')}, "Next scene", "next scene"},
    {Action::fullscreen, "F, F11", {letter('f'), Key::f11}, "Fullscreen", "fullscreen"},
    {Action::save_picture, "F12", {Key::f12}, "Save a picture", "picture"},
    {Action::take_control, "Enter", {Key::enter}, "Play: arrows or WASD move, Space fires", ""},
    {Action::previous_photo, "Arrows", {Key::left}, "Previous or next photo", ""},
    {Action::next_photo, "", {Key::right}, "", ""},
    {Action::hide_photo, "H", {letter('h')}, "Hide this photo for good", ""},
    {Action::save, "Ctrl+S", {letter('s')}, "Save the settings", "", true},
    {Action::undo, "Ctrl+Z", {letter('z')}, "Undo; with Shift, do it again", "", true},
    {Action::redo, "Ctrl+Y", {letter('y')}, "", "", true},
    {Action::redo, "", {letter('z')}, "", "", true, true},
    {Action::move_focus, "Tab", {Key::tab}, "Next setting; with Ctrl, next page", ""},
    {Action::next_page, "", {Key::tab}, "", "", true},
    {Action::previous_page, "", {Key::tab}, "", "", true, true},
    {Action::back, "Esc", {Key::escape}, "Close settings, or leave fullscreen", ""},
    {Action::list_keys, "?", {}, "", "keys"},
    {Action::quit, "Q", {letter('q')}, "Quit", "quit"},
}};

std::string in_brief(const KeyBinding& binding) {
  return formatted("{} {}", split(binding.label, ',').front(), binding.brief);
}

}  // namespace

std::span<const KeyBinding> key_bindings() { return bindings; }

const KeyBinding& binding_of(Action action) {
  return *std::ranges::find(bindings, action, &KeyBinding::action);
}

const KeyBinding* binding_for(const Input& input) {
  const bool pressed =
      (input.type == Input::Type::key_pressed || input.type == Input::Type::button_pressed) &&
      input.key != Key::none && !input.repeat && !input.alt;
  const bool typed = input.type == Input::Type::text_typed;
  for (const KeyBinding& binding : bindings) {
    const bool modifiers_match =
        input.control == binding.control && (!input.control || input.shift == binding.shift);
    if (binding.keys[0] == Key::none
            ? typed && input.text == binding.label
            : pressed && modifiers_match && std::ranges::count(binding.keys, input.key) > 0) {
      return &binding;
    }
  }
  return nullptr;
}

std::string with_undo_hint(std::string_view message) {
  return formatted("{}. {} brings it back.", message, binding_of(Action::undo).label);
}

std::string key_summary() {
  std::vector<std::string> parts;
  for (const KeyBinding& binding : bindings) {
    if (!binding.brief.empty()) parts.push_back(in_brief(binding));
  }
  return join(parts, ", ");
}

std::string key_hint(std::initializer_list<Action> actions) {
  std::vector<std::string> parts;
  for (const Action action : actions) parts.push_back(in_brief(binding_of(action)));
  return join(parts, "  ·  ");
}

}  // namespace lull
