// Nothing may flash more than three times a second. As in WCAG 2, a flash is a rise and a fall of
// a tenth of white's luminance, over a quarter of any area that is a third of the screen each way.
#include <gtest/gtest.h>

#include <cmath>

#include "app/art/asset_cache.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/schema.hpp"

namespace lull::test {
namespace {

class FlashMeter {
 public:
  static constexpr int fps = 60;
  static constexpr int columns = 96;
  static constexpr int rows = 54;

  FlashMeter() {
    for (std::size_t i = 0; i < light_.size(); ++i)
      light_[i] = std::pow(static_cast<double>(i) / 255, 2.2);
  }

  void add(const Bitmap& frame) {
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        const Pixel p = frame.at(x * frame.width() / columns, y * frame.height() / rows);
        follow(spots_.at(x, y), 0.2126 * light_[p.r] + 0.7152 * light_[p.g] + 0.0722 * light_[p.b]);
      }
    }
    if (++frame_ % (fps / 10) != 0) return;
    for (int top = 0; top <= rows * 2 / 3; top += rows / 6) {
      for (int left = 0; left <= columns * 2 / 3; left += columns / 6)
        worst_ = std::max(worst_, flashing_share(left, top));
    }
  }

  /// The largest share of such an area that has flashed too often.
  double worst() const { return worst_; }

 private:
  struct Spot {
    double extreme = 0;
    double way = -1;
    std::size_t turns = 0;
    std::array<int, 7> turned_at{};  ///< one more than three flashes take
  };

  void follow(Spot& spot, double luminance) const {
    const double onward = (luminance - spot.extreme) * spot.way;
    if (onward > 0 || onward <= -0.1) spot.extreme = luminance;
    if (onward > -0.1) return;
    spot.way = -spot.way;
    spot.turned_at[spot.turns++ % 7] = frame_;
  }

  double flashing_share(int left, int top) const {
    int flashing = 0;
    for (int y = top; y < top + rows / 3; ++y) {
      for (int x = left; x < left + columns / 3; ++x) {
        const Spot& spot = spots_.at(x, y);
        if (spot.turns >= 7 && frame_ - spot.turned_at[spot.turns % 7] <= fps) ++flashing;
      }
    }
    return 9.0 * flashing / (columns * rows);
  }

  std::array<double, 256> light_{};
  Grid<Spot> spots_{{columns, rows}};
  int frame_ = 0;
  double worst_ = 0;
};

TEST(Flashing, TheMeterTellsFourFlashesASecondFromThree) {
  for (const int hertz : {3, 4}) {
    FlashMeter meter;
    for (int frame = 0; frame < 2 * FlashMeter::fps; ++frame) {
      const bool is_lit = 2 * hertz * frame / FlashMeter::fps % 2 == 1;
      meter.add(
          generate({1, 1}, [&](int /*x*/, int /*y*/) { return white_pixel(is_lit ? 1 : 0); }));
    }
    EXPECT_EQ(meter.worst(), hertz - 3);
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
    EXPECT_LT(meter.worst(), 0.25) << testing::PrintToString(settings);
  }
}

}  // namespace
}  // namespace lull::test
