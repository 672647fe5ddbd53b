#include <gtest/gtest.h>

#include "engine/rules/collision.hpp"
#include "engine/rules/lanes.hpp"
#include "scenes/bounce/flight.hpp"
#include "tests/properties/any.hpp"
#include "tests/support/ticking.hpp"

namespace lull {
namespace {

Bouncer any_launch() {
  const Settings settings{{"bounce.speed", std::to_string(any(20, 2001))}};
  const Vec2 room{any(0, 3000) / 7.0, any(0, 2000) / 7.0};
  return bounce::launch(any(0, 1000000), bounce::settings().read(settings), room);
}

TEST(Property, TheBoxTestIsSymmetric) {
  EXPECT_TRUE(rc::check([] {
    const auto any_box = [] {
      return Body{to_vec2(Point{any(0, 9), any(0, 9)}), to_vec2(Point{any(0, 9), any(0, 9)})}.box();
    };
    const Box a = any_box();
    const Box b = any_box();
    RC_ASSERT(collide(a, b) == collide(b, a));
    RC_ASSERT(collide(a, a));
  }));
}

TEST(Property, TheBadgeStaysInsideAndKeepsItsSpeed) {
  EXPECT_TRUE(rc::check([] {
    Axis axis = any_launch().x;
    const double speed = std::abs(axis.velocity());
    axis.advance(any(1, 100000000));
    RC_ASSERT(axis.position() >= 0.0 && axis.position() <= axis.range());
    RC_ASSERT(std::abs(axis.velocity()) == speed);
  }));
}

TEST(Property, TheForecastAndTheJumpEqualPlainTicking) {
  int corners_seen = 0;
  EXPECT_TRUE(rc::check([&] {
    const Ticks span = any(1, 30000);
    Bouncer ticked = any_launch();
    Bouncer jumped = ticked;
    std::optional<Bouncer> forecast = next_corner(ticked, span);
    while (ticked.ticks < span) {
      if (!test::tick(ticked).corner()) continue;
      ++corners_seen;
      RC_ASSERT(forecast == ticked);
      forecast = next_corner(ticked, span);
    }
    RC_ASSERT(!forecast.has_value());
    jumped.run_to(span, [](Ticks, bool) { return true; });
    RC_ASSERT(jumped == ticked);
  }));
  EXPECT_GT(corners_seen, 100);
}

TEST(Property, LanesJumpAsTheyTick) {
  EXPECT_TRUE(rc::check([] {
    Lanes ticked(any(0, 1000000), 5, any(1, 100), {any(30, 301) / 100.0, any(120, 981) / 1000.0});
    Lanes jumped = ticked;
    const Ticks span = any(0, 3000);
    for (Ticks i = 0; i < span; ++i) ticked.advance(1);
    jumped.advance(span);
    RC_ASSERT(jumped.hash() == ticked.hash());
  }));
}

}  // namespace
}  // namespace lull
