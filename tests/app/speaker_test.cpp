#include "app/art/speaker.hpp"

#include <gtest/gtest.h>

namespace lull::test {
namespace {

/// Each sample says at what time it was read, in thousands of seconds.
class TimedTrack final : public Soundtrack {
 public:
  void add_to(std::span<float> samples, double seconds) override {
    for (float& sample : samples) sample += static_cast<float>(seconds / 1000);
  }
};

TEST(Mixer, KeepsAClipsSoundInStepWithoutJumpingAtEveryUnevenCall) {
  const auto track = std::make_shared<TimedTrack>();
  constexpr double block_s = 441.0 / Soundtrack::sample_rate;
  std::vector<float> samples(std::size_t{441} * Soundtrack::channels);
  Mixer mixer;
  Random random(1);
  int jumps = 0;
  double before_s = -block_s;
  double now_s = 0;
  // The audio device's clock is a thousandth slow, and its calls come up to 20 ms late.
  for (int block = 0; block < 20'000; ++block) {
    now_s = block * block_s * 1.001;
    if (block % 10 == 0) mixer.follow(track, now_s, to_nanos(now_s));
    mixer.render(samples, to_nanos(now_s + random.between(0, 0.02)));
    const double heard_s = 1000.0 * samples[0];
    ASSERT_NEAR(heard_s, now_s, 0.05) << block;
    if (std::abs(heard_s - std::exchange(before_s, heard_s) - block_s) > 0.001) ++jumps;
  }
  EXPECT_LT(jumps, 10);
  mixer.render(samples, to_nanos(now_s + 0.5));
  EXPECT_EQ(samples[0], 0) << "the picture has stopped";
}

}  // namespace
}  // namespace lull::test
