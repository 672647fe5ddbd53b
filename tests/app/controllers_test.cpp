#include <gmock/gmock.h>

#include "app/backend/sdl/events.hpp"

namespace lull::test {
namespace {

TEST(Controllers, AVirtualPadSteersPastItsDeadZone) {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  Controllers controllers;
  const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
  const Handle<SDL_Joystick, SDL_JoystickClose> pad(SDL_JoystickOpen(index));
  const auto held_at = [&](Sint16 x) {
    SDL_JoystickSetVirtualAxis(pad.get(), SDL_CONTROLLER_AXIS_LEFTX, x);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) controllers.on_event(event);
    SDL_JoystickUpdate();
    return controllers.added_to({});
  };
  EXPECT_EQ(held_at(5000).move, Vec2{});
  EXPECT_NEAR(held_at(-32767).move.x, -1, 1e-3);
  SDL_JoystickSetVirtualButton(pad.get(), SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_TRUE(held_at(0).fire);
}

}  // namespace
}  // namespace lull::test
