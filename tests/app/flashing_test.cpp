// No large area may flash more than three times a second. In WCAG 2 a flash is a rise and a fall by
// a tenth of white's luminance, at once over a quarter of an area that is a third of the screen
// each way. That moves the share of the area's pixels that last rose by a quarter, and its mean
// luminance by a fortieth. Both are counted. The mean also moves for one small, bright thing, so it
// is the stricter. Neither sees a ship that moves within the area, or two halves that flash in
// turn.
#include <gtest/gtest.h>

#include <cmath>
#include <deque>

#include "app/art/assets.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/schema.hpp"

namespace lull::test {
namespace {

constexpr int metered_fps = 60;

/// Follows a value from peak to valley, where those are at least `step` apart.
struct Swing {
  double extreme = 0;
  double way = -1;

  bool turns(double value, double step) {
    const double onward = (value - extreme) * way;
    if (onward > 0 || onward <= -step) extreme = value;
    if (onward > -step) return false;
    way = -way;
    return true;
  }
};

/// Counts the swings of a value's mean over each area, given its means over sixths of the screen.
class AreaCounter {
 public:
  explicit AreaCounter(double step) : step_(step) {}

  void add(const Grid<double>& sixths) {
    for (int y = 0; y < areas_.height(); ++y) {
      for (int x = 0; x < areas_.width(); ++x) {
        const double sum =
            sixths.at(x, y) + sixths.at(x + 1, y) + sixths.at(x, y + 1) + sixths.at(x + 1, y + 1);
        Area& area = areas_.at(x, y);
        if (!area.swing.turns(sum / 4, step_)) continue;
        area.turned_at.push_back(frame_);
        while (area.turned_at.front() <= frame_ - metered_fps) area.turned_at.pop_front();
        most_turns_ = std::max(most_turns_, area.turned_at.size());
      }
    }
    ++frame_;
  }

  double most_flashes_a_second() const { return static_cast<double>(most_turns_) / 2; }

 private:
  struct Area {
    Swing swing;
    std::deque<int> turned_at;  ///< in the last second
  };

  double step_;
  Grid<Area> areas_{{5, 5}};
  int frame_ = 0;
  std::size_t most_turns_ = 0;
};

/// It reads every second pixel each way.
class FlashMeter {
 public:
  explicit FlashMeter(Size screen) : spots_({screen.width / 2, screen.height / 2}) {
    for (std::size_t i = 0; i < light_.size(); ++i)
      light_[i] = std::pow(static_cast<double>(i) / 255, 2.2);
  }

  void add(const Bitmap& frame) {
    const double weight = 36.0 / (spots_.width() * spots_.height());
    Grid<double> risen({6, 6});
    Grid<double> means({6, 6});
    for (int y = 0; y < spots_.height(); ++y) {
      for (int x = 0; x < spots_.width(); ++x) {
        const Pixel p = frame.at(2 * x, 2 * y);
        const double luminance = 0.2126 * light_[p.r] + 0.7152 * light_[p.g] + 0.0722 * light_[p.b];
        const Point sixth{6 * x / spots_.width(), 6 * y / spots_.height()};
        Swing& spot = spots_.at(x, y);
        spot.turns(luminance, 0.1);
        if (spot.way > 0) risen.at(sixth.x, sixth.y) += weight;
        means.at(sixth.x, sixth.y) += weight * luminance;
      }
    }
    by_share_.add(risen);
    by_mean_.add(means);
  }

  double by_share() const { return by_share_.most_flashes_a_second(); }
  double by_mean() const { return by_mean_.most_flashes_a_second(); }

 private:
  std::array<double, 256> light_{};
  Grid<Swing> spots_;
  AreaCounter by_share_{0.25};
  AreaCounter by_mean_{1.0 / 40};
};

/// Of a square that blinks on a screen of 24 pixels a side, where an area has 8.
FlashMeter meter_of_blinking(int side, double grey, int hertz) {
  FlashMeter meter({24, 24});
  for (int frame = 0; frame < 2 * metered_fps; ++frame) {
    const bool is_lit = 2 * hertz * frame / metered_fps % 2 == 1;
    meter.add(generate({24, 24}, [&](int x, int y) {
      return white_pixel(is_lit && x / side == 2 && y / side == 3 ? grey : 0);
    }));
  }
  return meter;
}

TEST(Flashing, TheMeterCountsTheFaintestAndSmallestFlashThatMatters) {
  for (const int hertz : {3, 4}) {
    // Grey at 0.36 has just over a tenth of white's luminance.
    const FlashMeter meter = meter_of_blinking(4, 0.36, hertz);
    EXPECT_EQ(meter.by_share(), hertz);
    EXPECT_EQ(meter.by_mean(), hertz);
  }
}

TEST(Flashing, OnlyTheMeanCountsASmallBrightFlash) {
  const FlashMeter meter = meter_of_blinking(2, 1, 4);
  EXPECT_EQ(meter.by_share(), 0);
  EXPECT_EQ(meter.by_mean(), 4);
}

void expect_no_flashing_in_the_wildest_looks(Size screen) {
  const std::vector<std::pair<int, Settings>> cases{
      {120, {{"scene", "space"}}},
      {150, {{"scene", "space"}, {"space.pace", "2.5"}, {"space.nebula", "100"}}},
      {10, {{"scene", "warp"}, {"scenes.warp.stars", "2500"}, {"scenes.warp.speed", "4"}}},
      {10, {{"scene", "snow"}, {"scenes.snow.flakes", "6000"}, {"scenes.snow.speed", "3"}}},
      {10, {{"scene", "ribbons"}, {"scenes.ribbons.count", "4"}, {"scenes.ribbons.speed", "3"}}},
      {10, {{"scene", "flip"}, {"scenes.flip.seconds", "true"}}},
      {15, {{"matrix.message", "Wake up"}, {"matrix.message-every", "1s"}}},
      {15,
       {{"matrix.density", "ultra"},
        {"matrix.speed", "3"},
        {"matrix.glow", "100"},
        {"matrix.flicker-rate", "100"},
        {"matrix.noise", "true"}}}};
  Warnings warnings;
  Assets assets(warnings);
  for (const auto& [seconds, settings] : cases) {
    SCOPED_TRACE(testing::PrintToString(settings));
    const SceneContext context{.view = view_of(screen, 0.5),
                               .settings = layered(settings, {{"seed", "b"}}),
                               .launch_time_s = 0};
    FrameRenderer renderer(offline(context, assets.tools()), {.fps = metered_fps},
                           inline_background());
    FlashMeter meter(screen);
    for (int frame = 0; frame < seconds * metered_fps; ++frame) {
      renderer.render(frame);
      meter.add(renderer.picture());
    }
    EXPECT_LE(meter.by_share(), 3);
    // On a narrower screen one ship or explosion is enough to move the mean.
    if (screen.width > screen.height) {
      EXPECT_LE(meter.by_mean(), 3);
    }
  }
}

TEST(Flashing, EnduranceOnAWideScreen) { expect_no_flashing_in_the_wildest_looks({640, 360}); }
TEST(Flashing, EnduranceOnASquareScreen) { expect_no_flashing_in_the_wildest_looks({360, 360}); }
TEST(Flashing, EnduranceOnAnUprightScreen) { expect_no_flashing_in_the_wildest_looks({270, 480}); }

}  // namespace
}  // namespace lull::test
