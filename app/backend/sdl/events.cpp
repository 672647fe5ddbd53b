#include "app/backend/sdl/events.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/math.hpp"
#include "engine/core/unicode.hpp"
#include "engine/rules/keyboard.hpp"

namespace lull {
namespace {

using Type = Input::Type;

/// Returns 0 for a key that has no character, such as Shift.
char32_t character_of(SDL_Keycode code) {
  return (code & SDLK_SCANCODE_MASK) == 0 ? static_cast<char32_t>(code) : 0;
}

Key key_for(const SDL_Keysym& symbol) {
  switch (symbol.sym) {
    case SDLK_LEFT: return Key::left;
    case SDLK_RIGHT: return Key::right;
    case SDLK_UP: return Key::up;
    case SDLK_DOWN: return Key::down;
    case SDLK_HOME: return Key::home;
    case SDLK_END: return Key::end;
    case SDLK_PAGEUP: return Key::page_up;
    case SDLK_PAGEDOWN: return Key::page_down;
    case SDLK_F11: return Key::f11;
    case SDLK_F12: return Key::f12;
    case SDLK_KP_ENTER: return Key::enter;
    default: break;
  }
  const bool on_letter = symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z;
  return key_of({character_of(symbol.sym), on_letter ? U'a' + symbol.scancode - SDL_SCANCODE_A : 0,
                 character_of(SDL_GetKeyFromScancode(SDL_SCANCODE_F))});
}

/// Both lists are in the order up, left, down, right.
constexpr std::array arrow_keys{SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                SDL_SCANCODE_RIGHT};
constexpr std::array wasd_keys{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D};

Input key_input(const SDL_KeyboardEvent& event) {
  return {.type = event.type == SDL_KEYDOWN ? Type::key_pressed : Type::key_released,
          .key = key_for(event.keysym),
          .repeat = event.repeat != 0,
          .steers = std::ranges::count(wasd_keys, event.keysym.scancode) > 0,
          .shift = (event.keysym.mod & KMOD_SHIFT) != 0,
          .control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
          .alt = (event.keysym.mod & KMOD_ALT) != 0};
}

Input pointer_input(Type type, int x, int y) {
  return {.type = type, .position = to_vec2(Point{x, y})};
}

}  // namespace

std::optional<Input> to_input(const SDL_Event& event) {
  // SDL reports a finger as the mouse, too.
  switch (event.type) {
    case SDL_MOUSEMOTION: return pointer_input(Type::pointer_moved, event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
      return pointer_input(Type::pointer_pressed, event.button.x, event.button.y);
    case SDL_MOUSEBUTTONUP:
      return pointer_input(Type::pointer_released, event.button.x, event.button.y);
    case SDL_MOUSEWHEEL: return Input{.type = Type::wheel_turned, .wheel = event.wheel.preciseY};
    case SDL_KEYDOWN:
    case SDL_KEYUP: return key_input(event.key);
    case SDL_TEXTINPUT: return Input{.type = Type::text_typed, .text = event.text.text};

    case SDL_CONTROLLERBUTTONDOWN:
      return Input{
          .type = Type::button_pressed,
          .key = event.cbutton.button == SDL_CONTROLLER_BUTTON_START ? Key::enter : Key::none};
    case SDL_DROPFILE: {
      const Handle<char, SDL_free> path(event.drop.file);
      return Input{.type = Type::file_dropped, .text = path.get()};
    }
    case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
    default: return std::nullopt;
  }
}

bool ShortcutFilter::drops(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN) pressed_ = event.key.keysym;
  if (event.type == SDL_KEYUP) pressed_ = {};
  if (event.type != SDL_TEXTINPUT) return false;

  // An input method swallows its key presses, so its text does not follow a character key's press.
  const SDL_Keysym key = std::exchange(pressed_, {});
  const bool is_keypad =
      key.scancode >= SDL_SCANCODE_KP_DIVIDE && key.scancode <= SDL_SCANCODE_KP_PERIOD;
  if (character_of(key.sym) == 0 && !is_keypad) return false;
  const auto holds = [&](int modifiers) { return (key.mod & modifiers) != 0; };
  if (!holds(KMOD_ALT)) return holds(KMOD_CTRL | KMOD_GUI);
  // Windows' Ctrl+Alt and macOS's Option act as AltGr. Neither system sends text for a shortcut.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "windows" || driver == "cocoa") return false;
  // SDL may report AltGr as the right Alt. Only AltGr changes the character.
  const bool is_plain = to_utf32(event.text.text) == std::u32string(1, character_of(key.sym));
  return holds(KMOD_CTRL | KMOD_GUI | KMOD_LALT) || is_plain;
}

Controls keyboard_controls() {
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  const auto held = [&](std::size_t way) { return keys[arrow_keys[way]] | keys[wasd_keys[way]]; };
  return {to_vec2(Point{held(3) - held(1), held(2) - held(0)}), keys[SDL_SCANCODE_SPACE] != 0};
}

Vec2 stick_position(int x, int y) {
  constexpr double dead_zone = 0.2;
  const Vec2 stick = to_vec2(Point{x, y}) / SDL_JOYSTICK_AXIS_MAX;
  const double tilt = std::sqrt(length_squared(stick));
  return tilt <= dead_zone ? Vec2{}
                           : stick * (clamp01((tilt - dead_zone) / (1 - dead_zone)) / tilt);
}

void Controllers::on_event(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* controller = SDL_GameControllerOpen(event.cdevice.which))
      open_.emplace_back(controller);
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    std::erase_if(
        open_, [](const auto& c) { return SDL_GameControllerGetAttached(c.get()) == SDL_FALSE; });
  }
}

Controls Controllers::added_to(Controls held) const {
  auto& [move, fire] = held;
  for (const auto& controller : open_) {
    const auto button = [&](auto which) {
      return SDL_GameControllerGetButton(controller.get(), which);
    };
    const auto axis = [&](auto which) {
      return SDL_GameControllerGetAxis(controller.get(), which);
    };
    move = move + stick_position(axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)) +
           to_vec2(Point{
               button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
               button(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - button(SDL_CONTROLLER_BUTTON_DPAD_UP)});
    fire = fire || button(SDL_CONTROLLER_BUTTON_A) != 0;
  }
  return {{std::clamp(move.x, -1.0, 1.0), std::clamp(move.y, -1.0, 1.0)}, fire};
}

}  // namespace lull
