#include "app/run/arrangement.hpp"

#include <gmock/gmock.h>

#include "app/backend/window.hpp"

namespace lull::test {
namespace {

constexpr std::array<Monitor, 2> two_monitors{
    {{{0, 0, 1920, 1080}, {1920, 1080}, 1}, {{1920, 0, 1080, 1920}, {2160, 3840}, 2}}};

TEST(Arrangement, EachMirrorAndSpan) {
  const auto each = arrange(two_monitors, Arrangement::each);
  EXPECT_EQ(each[1].view, (View{{1080, 1920}, 2}));

  const auto mirror = arrange(two_monitors, Arrangement::mirror);
  EXPECT_EQ(mirror[0].view.size, mirror[1].view.size);
  EXPECT_EQ(mirror[1].view.pixels(), (Size{2160, 1215}));

  const auto span = arrange(two_monitors, Arrangement::span);
  EXPECT_EQ(span[0].view, (View{{3000, 1920}, 1}));
  EXPECT_EQ(span[1].view, (View{{3000, 1920}, 2}));
  EXPECT_EQ(span[1].origin, (Point{-3840, 0}));

  EXPECT_EQ(other_scales_of(span), std::vector{2.0});
}

TEST(Arrangement, APanelBesideAWallpaperLeavesTheSpanAsItIs) {
  std::vector<Monitor> with_panels(two_monitors.begin(), two_monitors.end());
  with_panels[0].pixels.width -= 60;
  with_panels[1].pixels.height -= 60;
  for (const std::size_t index : {0, 1}) {
    EXPECT_EQ(arrange(with_panels, Arrangement::span)[index].view,
              arrange(two_monitors, Arrangement::span)[index].view);
  }
}

TEST(Arrangement, TheAutomaticScale) {
  EXPECT_EQ(automatic_scale(std::nullopt, {1920, 1080}), 1);
  EXPECT_EQ(automatic_scale(std::nullopt, {3840, 2160}), 2);
  EXPECT_EQ(automatic_scale(1.5, {3840, 2160}), 1.5);
  EXPECT_EQ(automatic_scale(5, {3840, 2160}), 3);
}

}  // namespace
}  // namespace lull::test
