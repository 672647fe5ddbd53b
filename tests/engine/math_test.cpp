#include "engine/core/math.hpp"

#include <gtest/gtest.h>

#include "engine/core/random.hpp"

namespace lull {
namespace {

TEST(Numbers, AreTheSameOnEverySystem) {
  EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdaf);  // SplitMix64's published first value
  for (int degrees = -720; degrees <= 720; degrees += 7) {
    EXPECT_NEAR(sin_degrees(degrees), std::sin(degrees * std::numbers::pi / 180), 1e-14);
  }
  EXPECT_EQ(heading(45).x, heading(45).y);
}

}  // namespace
}  // namespace lull
