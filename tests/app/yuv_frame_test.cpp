#include "app/export/yuv_frame.hpp"

#include <gmock/gmock.h>

#include "app/paint/cpu_painter.hpp"
#include "tests/support/noise.hpp"

namespace lull::test {
namespace {

std::vector<std::uint8_t> converted(const Bitmap& picture, Size size, YuvFormat format) {
  YuvFrame frame(size, format);
  frame.update(picture, std::array{rect_at({}, picture.size())});
  return {frame.bytes().begin(), frame.bytes().end()};
}

TEST(YuvFrame, GivesTheStandardsColourBars) {
  using testing::ElementsAre;
  const auto of = [](Color color, YuvFormat format) {
    return converted(generate({1, 1}, [=](int, int) { return premultiplied(color); }), {1, 1},
                     format);
  };
  EXPECT_THAT(of(rgb(0xff0000), YuvFormat::bt601_444), ElementsAre(81, 90, 240));
  EXPECT_THAT(of(rgb(0x00ff00), YuvFormat::bt709_420), ElementsAre(173, 42, 26));
  EXPECT_THAT(of(white, YuvFormat::bt709_420), ElementsAre(235, 128, 128));
  EXPECT_THAT(of({0, 0, 255, 100}, YuvFormat::bt709_420_with_alpha),
              ElementsAre(32, 240, 118, 100));
}

TEST(YuvFrame, AnOddPictureInAnEvenFrameRepeatsItsLastPixels) {
  Random random(1);
  const Bitmap odd = any_pixels({19, 5}, random, true);
  const Bitmap even =
      generate({20, 6}, [&](int x, int y) { return odd.at(std::min(x, 18), std::min(y, 4)); });
  EXPECT_EQ(converted(odd, {20, 6}, YuvFormat::bt709_420),
            converted(even, {20, 6}, YuvFormat::bt709_420));
}

TEST(YuvFrame, ConvertingOnlyTheChangesGivesTheWholeFrame) {
  constexpr Size size{333, 75};
  Random random(2);
  const Sprite sprite(any_pixels({23, 17}, random));
  for (const YuvFormat format :
       {YuvFormat::bt601_444, YuvFormat::bt709_420, YuvFormat::bt709_420_with_alpha}) {
    YuvFrame frame(size, format);
    CpuPainter painter;
    Bitmap picture;
    DrawList list;
    for (int step = 0; step < 40; ++step) {
      list.clear(size);
      list.draw(sprite, {random.below(size.width), random.below(size.height)});
      const std::span<const Rect> changed = painter.paint(list, picture);
      frame.update(picture, changed);
      ASSERT_EQ(std::vector<std::uint8_t>(frame.bytes().begin(), frame.bytes().end()),
                converted(picture, size, format));
    }
  }
}

}  // namespace
}  // namespace lull::test
