#include "app/backend/wayland/keyboard.hpp"

#include <linux/input-event-codes.h>

#include <array>
#include <span>
#include <string_view>

#include "app/os/posix/descriptor.hpp"
#include "engine/rules/keyboard.hpp"

namespace lull::wayland {
namespace {

/// XKB numbers a key by the kernel's number plus this.
constexpr std::uint32_t keycode_offset = 8;

Keyboard& keyboard_at(void* data) { return *static_cast<Keyboard*>(data); }

/// Returns the letter that a US keyboard has on that key, or 0.
char32_t qwerty_letter_at(xkb_keycode_t code) {
  constexpr std::array<std::pair<std::uint32_t, std::string_view>, 3> rows{
      {{KEY_Q, "qwertyuiop"}, {KEY_A, "asdfghjkl"}, {KEY_Z, "zxcvbnm"}}};
  for (const auto& [first, letters] : rows) {
    const std::uint32_t place = code - keycode_offset - first;
    if (place < letters.size()) return letters[place];
  }
  return 0;
}

}  // namespace

Keyboard::Keyboard(wl_seat& seat, InputSink sink, FocusKeeper& focus)
    : sink_(std::move(sink)),
      focus_(&focus),
      keyboard_(wl_seat_get_keyboard(&seat), wl_keyboard_release) {
  using Number = std::uint32_t;
  static constexpr wl_keyboard_listener listener{
      .keymap = [](void* data, wl_keyboard*, Number, int file,
                   Number size) { keyboard_at(data).read_keymap(file, size); },
      .enter = [](void* data, wl_keyboard*, Number, wl_surface*,
                  wl_array* keys) { keyboard_at(data).on_enter(*keys); },
      .leave =
          [](void* data, wl_keyboard*, Number, wl_surface* surface) {
            keyboard_at(data).held_.reset();
            keyboard_at(data).focus_->keyboard_left(surface);
          },
      .key =
          [](void* data, wl_keyboard*, Number, Number, Number key, Number state) {
            keyboard_at(data).on_key(key + keycode_offset, state == WL_KEYBOARD_KEY_STATE_PRESSED);
          },
      .modifiers =
          [](void* data, wl_keyboard*, Number, Number held, Number latched, Number locked,
             Number layout) {
            if (xkb_state* state = keyboard_at(data).state_.get())
              xkb_state_update_mask(state, held, latched, locked, 0, 0, layout);
          },
      .repeat_info = ignore,
  };
  wl_keyboard_add_listener(keyboard_.get(), &listener, this);
}

/// If the keymap can't be read, presses are still reported, as presses of an unknown key.
void Keyboard::read_keymap(int file, std::size_t size) {
  const os::Descriptor owned(file);
  std::string text(size, '\0');
  const bool is_read = pread(file, text.data(), size, 0) > 0;
  const Handle<xkb_context, xkb_context_unref> context(
      xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
  const Handle<xkb_keymap, xkb_keymap_unref> keymap(
      is_read && context
          ? xkb_keymap_new_from_string(context.get(), text.c_str(), XKB_KEYMAP_FORMAT_TEXT_V1,
                                       XKB_KEYMAP_COMPILE_NO_FLAGS)
          : nullptr);
  state_.reset(keymap ? xkb_state_new(keymap.get()) : nullptr);
}

void Keyboard::on_enter(const wl_array& keys) {
  held_on_entry_.reset();
  for (const std::uint32_t key :
       std::span(static_cast<const std::uint32_t*>(keys.data), keys.size / sizeof(std::uint32_t))) {
    if (key + keycode_offset < held_on_entry_.size()) held_on_entry_.set(key + keycode_offset);
  }
  focus_->keyboard_entered();
}

void Keyboard::on_key(xkb_keycode_t code, bool pressed) {
  if (code < held_.size()) {
    // Mutter passes on the release of a key whose press it kept for itself. Reporting the release
    // would suggest that Lull had received the whole key stroke.
    if (!pressed && !held_[code] && !held_on_entry_[code]) return;
    held_[code] = pressed;
    held_on_entry_.reset(code);
  }
  sink_(nullptr, {.type = pressed ? Input::Type::key_pressed : Input::Type::key_released,
                  .key = key_of({character_on(code), qwerty_letter_at(code),
                                 character_on(KEY_F + keycode_offset)}),
                  .shift = is_held(XKB_MOD_NAME_SHIFT),
                  .control = is_held(XKB_MOD_NAME_CTRL) || is_held(XKB_MOD_NAME_LOGO),
                  .alt = is_held(XKB_MOD_NAME_ALT)});
}

char32_t Keyboard::character_on(xkb_keycode_t code) const {
  const xkb_keysym_t* symbols = nullptr;
  const bool is_known =
      state_ && xkb_keymap_key_get_syms_by_level(xkb_state_get_keymap(state_.get()), code,
                                                 xkb_state_key_get_layout(state_.get(), code), 0,
                                                 &symbols) > 0;
  return is_known ? xkb_keysym_to_utf32(symbols[0]) : 0;
}

bool Keyboard::is_held(const char* modifier) const {
  return state_ &&
         xkb_state_mod_name_is_active(state_.get(), modifier, XKB_STATE_MODS_EFFECTIVE) > 0;
}

}  // namespace lull::wayland
