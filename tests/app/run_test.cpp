#include <gmock/gmock.h>

#include "app/os/saver_arguments.hpp"
#include "app/run/arrangement.hpp"
#include "app/run/events.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

TEST(SaverArguments, EverySpellingIsUnderstood) {
  using Words = std::vector<std::string>;
  const std::vector<std::pair<Words, Words>> cases{
      {{"x", "/s"}, {"x", "--saver"}},
      {{"x", "-S", "--seed", "1"}, {"x", "--saver", "--seed", "1"}},
      {{"x", "/p", "123"}, {"x", "--window-id", "123"}},
      {{"x", "/P:123"}, {"x", "--window-id", "123"}},
      {{"x", "-p123"}, {"x", "--window-id", "123"}},
      {{"x", "/c"}, {"x", "--settings"}},
      {{"x", "/C:456"}, {"x", "--settings"}},
      {{"x", "/c", "456"}, {"x", "--settings"}},
      {{"x"}, {"x"}},
      {{"x", "--scene", "space"}, {"x", "--scene", "space"}},
      {{"x", "/something"}, {"x", "/something"}}};
  for (const auto& [given, meant] : cases) EXPECT_EQ(os::translate_saver_arguments(given), meant);
  EXPECT_FALSE(os::translate_saver_arguments({"x", "/a", "12"}));
}

constexpr std::array<Monitor, 2> two_monitors{
    {{{0, 0, 1920, 1080}, {1920, 1080}, 1}, {{1920, 0, 1080, 1920}, {2160, 3840}, 2}}};

TEST(Arrangement, EachMirrorSpanAndPrimary) {
  const auto each = arrange(two_monitors, Arrangement::each);
  EXPECT_EQ(each[1].view, (View{{1080, 1920}, 2}));
  EXPECT_NE(each[0].variation, each[1].variation);

  const auto mirror = arrange(two_monitors, Arrangement::mirror);
  EXPECT_EQ(mirror[0].view.size, mirror[1].view.size);
  EXPECT_EQ(mirror[0].variation, mirror[1].variation);
  EXPECT_EQ(mirror[1].view.pixels(), (Size{2160, 1215}));

  const auto span = arrange(two_monitors, Arrangement::span);
  EXPECT_EQ(span[0].view, (View{{3000, 1920}, 1}));
  EXPECT_EQ(span[1].view, (View{{3000, 1920}, 2}));
  EXPECT_EQ(span[1].origin, (Point{-3840, 0}));

  EXPECT_FALSE(arrange(two_monitors, Arrangement::primary)[1].lit);
}

TEST(Arrangement, TheAutomaticScale) {
  EXPECT_EQ(automatic_scale(std::nullopt, {1920, 1080}), 1);
  EXPECT_EQ(automatic_scale(std::nullopt, {3840, 2160}), 2);
  EXPECT_EQ(automatic_scale(1.5, {3840, 2160}), 1.5);
  EXPECT_EQ(automatic_scale(5, {3840, 2160}), 3);
}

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
    return controllers.held();
  };
  EXPECT_EQ(held_at(5000).move, Vec2{});
  EXPECT_NEAR(held_at(-32767).move.x, -1, 1e-3);
  SDL_JoystickSetVirtualButton(pad.get(), SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_TRUE(held_at(0).fire);
}

TEST(Captions, WritesTheClockBothWays) {
  std::tm time{};
  time.tm_min = 5;
  EXPECT_EQ(clock_text(time, ClockStyle::hours_12), "12:05 am");
  EXPECT_EQ(clock_text(time, ClockStyle::hours_24), "00:05");
  time.tm_hour = 13;
  EXPECT_EQ(clock_text(time, ClockStyle::hours_12), "1:05 pm");
}

DrawItem last_item(Composition& composition) {
  DrawList list;
  list.clear(composition.context().view.pixels());
  composition.draw(list, {}, 1000000);
  return list.items().back();
}

TEST(Composition, TheCaptionWandersOnlyWhenUnattended) {
  for (const bool unattended : {false, true}) {
    PlainArt art;
    Composition composition({view_of({640, 360}, 1), {{"caption", "Hello"}}, false, unattended},
                            art);
    const Rect place = last_item(composition).area;
    composition.scenes().skip(60 * second);
    EXPECT_EQ(last_item(composition).area != place, unattended);
  }
}

TEST(Composition, DimsAfterItsTimeUntilWoken) {
  PlainArt art;
  Composition composition({view_of({640, 360}, 1), {{"dim-after", "1m"}}}, art);
  const auto is_dimmed = [&] { return last_item(composition).sprite == nullptr; };
  composition.scenes().skip(59 * second);
  EXPECT_FALSE(is_dimmed());
  composition.scenes().skip(5 * second);
  EXPECT_TRUE(is_dimmed());
  composition.wake();
  EXPECT_FALSE(is_dimmed());
}

}  // namespace
}  // namespace lull::test
