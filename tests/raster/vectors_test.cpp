#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "app/paint/quad_blit.hpp"
#include "app/paint/weighing.hpp"
#include "app/paint/yuv_row.hpp"
#include "engine/core/math.hpp"
#include "tests/support/difference.hpp"
#include "tests/support/noise.hpp"

namespace lull::test {
namespace {

/// Runs with each instruction set that this processor has.
class Vectors : public testing::TestWithParam<std::int64_t> {
 protected:
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  /// Paints a random area both ways, and returns the largest difference. Nothing around the area
  /// may change.
  int difference_on(const Corners& shape, const Sprite* sprite) {
    const Quad quad(shape);
    Bitmap plain = any_pixels({80, QuadBlit::most_rows}, random_);
    Bitmap vector = plain;
    Bitmap outside = plain;
    const Rect place{3, 0, 1 + random_.below(69), 1 + random_.below(QuadBlit::most_rows)};
    const Vec2 near = shape[random_.below(4)] * 0.7 + shape[0] * 0.15 + shape[2] * 0.15;
    const Rect area = rect_at(round_to_point(near) - Point{place.width / 2, 8}, place.size());
    Pixel tint = random_.chance(0.3) ? white_pixel(1) : any_pixel(random_);
    if (random_.chance(0.3)) tint.a = 0;
    const Point origin = area.corner() - Point{300, 200};
    blit_quad_plain({&plain.at(place.x, 0), 80, area, quad, sprite, tint, origin});
    blit_quad_vector({&vector.at(place.x, 0), 80, area, quad, sprite, tint, origin});
    paste(outside, cropped(vector, place), place.corner());
    EXPECT_TRUE(outside == vector);
    const auto opacities = [](const Bitmap& bitmap) {
      return generate(bitmap.size(), [&](int x, int y) { return Pixel{bitmap.at(x, y).a}; });
    };
    return std::max(largest_difference(plain, vector),
                    largest_difference(opacities(plain), opacities(vector)));
  }

  Sprite any_sprite() {
    const Size size{1 + random_.below(60), 1 + random_.below(40)};
    return Sprite(any_pixels(size, random_, random_.chance(0.5)));
  }

  /// From a third of the sprite's size to four times it.
  Corners any_shape_for(const Sprite& sprite, double degrees) {
    const Vec2 centre{random_.between(0, 4000), random_.between(0, 2000)};
    const Vec2 size{sprite.size().width * std::exp2(random_.between(-1.6, 2)),
                    sprite.size().height * std::exp2(random_.between(-1.6, 2))};
    return rotated_rectangle(centre, size, degrees);
  }

  Random random_{1};
};

INSTANTIATE_TEST_SUITE_P(Each, Vectors, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& each) { return hwy::TargetName(each.param); });

TEST_P(Vectors, BlitAndMixEqualThePlainVersions) {
  for (int trial = 0; trial < 1500; ++trial) {
    const bool is_opaque = trial % 7 == 1;
    const Bitmap source = any_pixels({40, 4}, random_, is_opaque);
    Bitmap plain = any_pixels({40, 4}, random_);
    Bitmap vector = plain;
    Blit blit{&plain.at(1, 1),
              40,
              trial % 5 == 0 ? nullptr : &source.at(1, 1),
              40,
              {1 + random_.below(38), 2},
              any_pixel(random_)};
    if (trial % 2 == 0) blit.tint.a = 0;
    if (is_opaque) blit.tint.a = 255;
    blit.is_opaque = is_opaque;
    const bool mixes = trial % 5 == 2;
    if (trial % 3 == 0 && blit.source != nullptr && !mixes) {
      blit.shift_x = random_.below(16);
      blit.shift_y = random_.below(16);
    }
    mixes ? mix_plain(blit) : blit_plain(blit);
    blit.target = &vector.at(1, 1);
    mixes ? mix_vector(blit) : blit_vector(blit);
    ASSERT_TRUE(plain == vector) << trial;
  }
}

/// A position may round to the next 256th of a pixel. In noise that is worth up to a level of
/// colour and one of opacity, and each step of the arithmetic rounds too.
constexpr int rounding_levels = 5;

TEST_P(Vectors, AScaledSpriteIsAsInThePlainVersion) {
  for (int trial = 0; trial < 400; ++trial) {
    const Sprite sprite = any_sprite();
    ASSERT_LE(difference_on(any_shape_for(sprite, 0), &sprite), rounding_levels) << trial;
  }
}

TEST_P(Vectors, ATurnedMirroredOrBentQuadIsAsInThePlainVersion) {
  for (int trial = 0; trial < 600; ++trial) {
    const Sprite sprite = any_sprite();
    Corners shape = any_shape_for(sprite, trial % 7 == 0 ? 180 : random_.between(0, 360));
    if (trial % 3 == 0) shape[1] = shape[1] + (shape[0] - shape[1]) * random_.between(0, 0.8);
    if (trial % 2 == 0) std::swap(shape[1], shape[3]);
    ASSERT_LE(difference_on(shape, trial % 5 == 0 ? nullptr : &sprite), rounding_levels) << trial;
  }
}

TEST_P(Vectors, TheFarEndOfALongSpriteIsAsInThePlainVersion) {
  for (const int width : {30'000, 40'000}) {
    const Sprite sprite(any_pixels({width, 3}, random_));
    for (int trial = 0; trial < 20; ++trial) {
      const Corners shape = rotated_rectangle({0, 0}, {1.1 * width, 30}, trial % 2);
      ASSERT_LE(difference_on(shape, &sprite), 2 * rounding_levels) << width << " " << trial;
    }
  }
}

TEST_P(Vectors, WeighingGivesTheRoundedSums) {
  const Bitmap pixels = any_pixels({301, 1}, random_);
  std::vector<std::uint8_t> sums(302, 7);
  weigh_vector(pixels.cells(), weights_of(-0.1, -0.34, 0.44, 128), sums.data());
  for (int x = 0; x < pixels.width(); ++x) {
    const Pixel p = pixels.at(x, 0);
    EXPECT_NEAR(sums[x], 128 - 0.1 * p.r - 0.34 * p.g + 0.44 * p.b, 0.53) << x;
  }
  EXPECT_EQ(sums.back(), 7);
}

TEST_P(Vectors, ConvertAnyPartOfAVideosRowAsThePlainLoopDoes) {
  for (int round = 0; round < 300; ++round) {
    const auto any_bytes = [&](int count) {
      std::vector<std::uint8_t> bytes(count);
      for (std::uint8_t& byte : bytes) byte = to_byte(random_.between(-40, 300));
      return bytes;
    };
    const int width = 1 + random_.below(150);
    const std::vector luma = any_bytes(width);
    std::array<std::vector<std::uint8_t>, 4> chroma;
    for (auto& bytes : chroma) bytes = any_bytes((width + 1) / 2);
    const YuvRow row{width,
                     luma.data(),
                     {chroma[0].data(), chroma[1].data()},
                     {chroma[2].data(), chroma[3].data()}};
    const YuvFactors factors(0.2627, 0.0593, round % 2 == 0);
    const int first = random_.below(1 + width / 2);
    std::vector<Pixel> plain(width - first - random_.below(1 + width / 4));
    std::vector<Pixel> vector = plain;
    convert_plain(row, factors, first, plain);
    convert_vector(row, factors, first, vector);
    ASSERT_TRUE(plain == vector) << round;
  }
}

}  // namespace
}  // namespace lull::test
