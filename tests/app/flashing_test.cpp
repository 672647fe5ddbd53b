// Nothing may flash more than three times a second. In WCAG 2 a flash is a rise and a fall by a
// tenth of white's luminance, at once over a quarter of an area that is a third of the screen each
// way. That moves the area's mean by a fortieth, which is what is counted here. A ship that only
// crosses the area leaves the mean as it was.
#include <gtest/gtest.h>

#include <cmath>
#include <deque>

#include "app/art/asset_cache.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/schema.hpp"

namespace lull::test {
namespace {

class FlashMeter {
 public:
  static constexpr int fps = 60;

  FlashMeter() {
    for (std::size_t i = 0; i < light_.size(); ++i)
      light_[i] = std::pow(static_cast<double>(i) / 255, 2.2);
  }

  void add(const Bitmap& frame) {
    Grid<double> sixths({6, 6});
    for (int y = 0; y < frame.height(); y += 2) {
      for (int x = 0; x < frame.width(); x += 2) {
        const Pixel p = frame.at(x, y);
        sixths.at(6 * x / frame.width(), 6 * y / frame.height()) +=
            0.2126 * light_[p.r] + 0.7152 * light_[p.g] + 0.0722 * light_[p.b];
      }
    }
    const double samples = frame.width() * frame.height() / 36.0;
    for (int y = 0; y < areas_.height(); ++y) {
      for (int x = 0; x < areas_.width(); ++x) {
        const double sum =
            sixths.at(x, y) + sixths.at(x + 1, y) + sixths.at(x, y + 1) + sixths.at(x + 1, y + 1);
        follow(areas_.at(x, y), sum / samples);
      }
    }
    ++frame_;
  }

  double most_flashes_a_second() const { return static_cast<double>(most_turns_) / 2; }

 private:
  struct Area {
    double extreme = 0;
    double way = -1;
    std::deque<int> turned_at;  ///< in the last second
  };

  void follow(Area& area, double luminance) {
    constexpr double step = 1.0 / 40;
    const double onward = (luminance - area.extreme) * area.way;
    if (onward > 0 || onward <= -step) area.extreme = luminance;
    if (onward > -step) return;
    area.way = -area.way;
    area.turned_at.push_back(frame_);
    while (area.turned_at.front() <= frame_ - fps) area.turned_at.pop_front();
    most_turns_ = std::max(most_turns_, area.turned_at.size());
  }

  std::array<double, 256> light_{};
  Grid<Area> areas_{{5, 5}};
  int frame_ = 0;
  std::size_t most_turns_ = 0;
};

TEST(Flashing, TheMeterCountsTheFaintestAndSmallestFlashThatMatters) {
  for (const int hertz : {3, 4}) {
    FlashMeter meter;
    for (int frame = 0; frame < 2 * FlashMeter::fps; ++frame) {
      const bool is_lit = 2 * hertz * frame / FlashMeter::fps % 2 == 1;
      // Grey at 0.36 has just over a tenth of white's luminance.
      meter.add(generate({24, 24}, [&](int x, int y) {
        return white_pixel(is_lit && x / 4 == 2 && y / 4 == 3 ? 0.36 : 0);
      }));
    }
    EXPECT_EQ(meter.most_flashes_a_second(), hertz);
  }
}

TEST(Flashing, EnduranceOfTheWildestLooks) {
  const std::vector<std::pair<int, Settings>> cases{
      {120, {{"scene", "space"}}},
      {150, {{"scene", "space"}, {"space.pace", "2.5"}, {"space.nebula", "100"}}},
      {15, {{"matrix.message", "Wake up"}, {"matrix.message-every", "1s"}}},
      {15,
       {{"matrix.density", "ultra"},
        {"matrix.speed", "3"},
        {"matrix.glow", "100"},
        {"matrix.flicker-rate", "100"},
        {"matrix.noise", "true"}}}};
  Warnings warnings;
  AssetCache assets(warnings);
  for (const auto& [seconds, settings] : cases) {
    const SceneContext context{view_of({640, 360}, 0.5), layered(settings, {{"seed", "b"}})};
    FrameRenderer renderer(run_settings(context), offline_services(assets), 0, false);
    FlashMeter meter;
    for (int frame = 0; frame < seconds * FlashMeter::fps; ++frame)
      meter.add(renderer.render(frame, FlashMeter::fps));
    EXPECT_LE(meter.most_flashes_a_second(), 3) << testing::PrintToString(settings);
  }
}

}  // namespace
}  // namespace lull::test
