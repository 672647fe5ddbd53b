#include <gtest/gtest.h>

#include "app/paint/cpu_painter.hpp"

namespace lull::test {
namespace {

/// Upright white and black stripes: one white column in each `period`.
Sprite stripes(int period) {
  return Sprite(generate(
      {240, 240}, [=](int x, int) { return premultiplied(x % period == 0 ? white : black); }));
}

/// How much one pixel's brightness varies while the sprite slides across it.
int flicker_of(const Sprite& sprite, Vec2 scale, double degrees) {
  std::vector<int> levels;
  DrawList list;
  for (int step = 0; step < 48; ++step) {
    list.clear({1, 1});
    list.stretch(sprite,
                 rotated_rectangle({step / 8.0, 0}, {240 * scale.x, 240 * scale.y}, degrees));
    levels.push_back(paint_whole(list).at(0, 0).g);
  }
  return std::ranges::max(levels) - std::ranges::min(levels);
}

TEST(Shrinking, DetailTooFineForTheScreenDoesNotShimmer) {
  for (const int period : {2, 3, 8}) {
    const Sprite sprite = stripes(period);
    for (int step = 0; step < 50 / (period + 1); ++step) {
      const double scale = 1.4 / period * std::pow(0.87, step);
      EXPECT_LE(flicker_of(sprite, {scale, scale}, 0), 20) << period << " " << scale;
      EXPECT_LE(flicker_of(sprite, {scale, 1}, 20), 20) << period << " " << scale;
    }
  }
}

TEST(Shrinking, DetailThatTheScreenCanShowStays) {
  EXPECT_EQ(flicker_of(stripes(2), {1, 0.1}, 0), 255);
  const Sprite broad(
      generate({240, 240}, [](int x, int) { return premultiplied(x % 12 < 6 ? white : black); }));
  EXPECT_GE(flicker_of(broad, {0.4, 0.4}, 0), 225);
}

TEST(Shrinking, KeepsLightAndOpacity) {
  for (const Pixel pixel : {Pixel{200, 100, 50, 0}, Pixel{1, 2, 3, 255}}) {
    DrawList list;
    list.clear({10, 10});
    list.stretch(Sprite(generate({47, 31}, [=](int, int) { return pixel; })),
                 rotated_rectangle({5, 5}, {10, 10}, 0));
    EXPECT_EQ(std::ranges::count(paint_whole(list).cells(), pixel), 100);
  }
}

TEST(Shrinking, ALevelThatWasUsedBrieflyIsSoonFreed) {
  Levels levels;
  const Sprite sprite(Bitmap({100, 100}));
  const auto level = levels.choose(sprite, {30, 30}).lifetime();
  for (int frame = 0; frame < 10; ++frame) levels.collect();
  EXPECT_TRUE(level.expired());
}

TEST(Shrinking, ALevelIsMadeOnceAndFreedWithItsSprite) {
  Levels levels;
  Sprite sprite = Sprite::alone(Bitmap({100, 100}));
  const auto level = levels.choose(sprite, {30, 30}).lifetime();
  for (int frame = 0; frame < 3; ++frame) levels.collect();
  EXPECT_EQ(levels.choose(sprite, {30, 30}).lifetime().lock(), level.lock());
  sprite = {};
  for (int frame = 0; frame < 2; ++frame) levels.collect();
  EXPECT_TRUE(level.expired());
}

}  // namespace
}  // namespace lull::test
