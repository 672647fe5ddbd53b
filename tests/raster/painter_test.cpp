#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "app/paint/blit.hpp"
#include "app/paint/cpu_painter.hpp"
#include "engine/core/random.hpp"

namespace lull {
namespace {

Pixel any_pixel(Random& random) {
  return std::bit_cast<Pixel>(static_cast<std::uint32_t>(random.next()));
}

Bitmap noise(Size size, Random& random) {
  return generate(size, [&](int, int) { return any_pixel(random); });
}

TEST(Blit, EveryInstructionSetEqualsThePlainVersion) {
  for (const auto instruction_set : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(instruction_set);
    Random random(1);
    for (int trial = 0; trial < 1500; ++trial) {
      const Bitmap source = noise({40, 4}, random);
      Bitmap plain = noise({40, 4}, random);
      Bitmap vector = plain;
      Blit blit{&plain.at(1, 1),
                40,
                trial % 5 == 0 ? nullptr : &source.at(1, 1),
                40,
                {1 + random.below(38), 2},
                any_pixel(random)};
      if (trial % 2 == 0) blit.tint.a = 0;
      if (trial % 3 == 0 && blit.source != nullptr) {
        blit.shift_x = random.below(16);
        blit.shift_y = random.below(16);
      }
      blit_plain(blit);
      blit.target = &vector.at(1, 1);
      blit_vector(blit);
      ASSERT_TRUE(plain == vector) << hwy::TargetName(instruction_set) << ", trial " << trial;
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(CpuPainter, PaintsTheSameAtAnyAlignment) {
  Random random(3);
  const Sprite sprite(noise({40, 3}, random));
  DrawList list;
  list.clear({48, 3});
  list.draw(sprite, {5, 0});
  for (int offset = 0; offset < 16; ++offset) {
    Bitmap wide({64, 3});
    CpuPainter().paint(list, {&wide.at(offset, 0), 64});
    EXPECT_TRUE(cropped(wide, {offset, 0, 48, 3}) == paint_whole(list)) << offset;
  }
}

TEST(CpuPainter, BlendsAndAdds) {
  DrawList list;
  list.clear({3, 1});
  list.set_background(rgb(0x204060));
  list.fill({0, 0, 1, 1}, faded(white, 0.5));
  list.fill({1, 0, 1, 1}, rgb(0xf01010), Blend::add);
  const Bitmap picture = paint_whole(list);
  EXPECT_EQ(picture.at(0, 0), premultiplied(rgb(0x90a0b0)));
  EXPECT_EQ(picture.at(1, 0), premultiplied(rgb(0xff5070)));
  EXPECT_EQ(picture.at(2, 0), premultiplied(rgb(0x204060)));
}

TEST(CpuPainter, PresentsOnlyWhatChanged) {
  CpuPainter painter;
  Bitmap picture;
  DrawList list;
  const auto changes_with_dot_at = [&](int x) {
    list.clear({320, 160});
    list.fill({x, 40, 2, 2}, white);
    const auto changed = painter.paint(list, picture);
    return std::vector(changed.begin(), changed.end());
  };
  EXPECT_EQ(changes_with_dot_at(33), (std::vector{Rect{0, 0, 320, 160}}));
  EXPECT_TRUE(changes_with_dot_at(33).empty());
  EXPECT_EQ(changes_with_dot_at(34), (std::vector{Rect{32, 32, 16, 16}}));
}

/// With that many buffers, taken in any order.
class TakingTurns : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(CpuPainter, TakingTurns, testing::Values(1, 2, 3));

TEST_P(TakingTurns, EachBufferAndAWindowThatTakesOnlyTheChangesShowTheWholePicture) {
  Random random(2);
  const Sprite sprite(noise({23, 37}, random));
  std::vector<Vec2> places(30);
  CpuPainter painter;
  Bitmap window({333, 211});
  std::vector<Bitmap> buffers(GetParam(), noise(window.size(), random));
  std::vector<int> painted_in(buffers.size());
  DrawList list;
  for (int frame = 1; frame < 200; ++frame) {
    Vec2& moved = places[random.below(30)];
    moved = {random.between(-30, 340), random.between(-40, 220)};
    Vec2& raised = places[random.below(30)];
    std::swap(raised, places[random.below(30)]);
    list.clear(window.size());
    list.set_background(rgb(frame / 50 * 40));
    for (const Vec2 place : std::span(places).first(frame % 17 == 0 ? 0 : 30))
      list.glide(sprite, place);
    const int turn = random.below(GetParam());
    Bitmap& picture = buffers[turn];
    const int last = std::exchange(painted_in[turn], frame);
    for (const Rect& area : painter.paint(list, {picture.cells().data(), picture.width()},
                                          last == 0 ? 0 : frame - last))
      paste(window, cropped(picture, area), area.corner());
    ASSERT_TRUE(window == paint_whole(list) && picture == window) << frame;
  }
}

}  // namespace
}  // namespace lull
