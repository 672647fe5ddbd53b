#include <gtest/gtest.h>

#include <limits>

#include "app/paint/cpu_painter.hpp"
#include "app/paint/quad_mesh.hpp"
#include "engine/core/random.hpp"
#include "tests/support/quad_sampler.hpp"

namespace lull::test {
namespace {

template <typename Draw>
Bitmap painted(Size canvas, Draw draw) {
  DrawList list;
  list.clear(canvas);
  draw(list);
  return paint_whole(list);
}

/// In whole pixels' worth.
double ink_of(const Corners& shape) {
  const Bitmap picture = painted({200, 200}, [&](DrawList& list) { list.fill_quad(shape, white); });
  double sum = 0;
  for (const Pixel pixel : picture.cells()) sum += pixel.a / 255.0;
  return sum;
}

Corners any_shape(Random& random) {
  const Vec2 centre{random.between(-20, 220), random.between(-20, 140)};
  const Vec2 size{random.between(0.3, 200), random.between(0.3, 40)};
  Corners shape = rotated_rectangle(centre, size, random.between(0, 360));
  const double pinch = std::array{0.0, 0.5, 1.0}[random.below(3)];
  shape[1] = shape[1] + (shape[0] - shape[1]) * pinch;
  if (random.chance(0.5)) std::swap(shape[1], shape[3]);
  return shape;
}

TEST(Quad, UprightAndAtItsOwnSizeItIsTheSprite) {
  const Sprite card = chequered_card();
  EXPECT_TRUE(painted({60, 40}, [&](DrawList& list) {
                list.stretch(card, rotated_rectangle({29, 19}, {48, 32}, 0));
              }) == painted({60, 40}, [&](DrawList& list) {
                list.draw(card, {5, 3});
              }));
}

TEST(Quad, TurnsClockwiseAndMirrorsTheOtherWayRound) {
  const Sprite card = chequered_card();
  const Bitmap upright = cropped(card.bordered(), {1, 1, 48, 32});
  EXPECT_TRUE(painted({32, 48}, [&](DrawList& list) {
                list.stretch(card, rotated_rectangle({16, 24}, {48, 32}, 90));
              }) == mirrored(transposed(upright)));
  EXPECT_TRUE(painted({48, 32}, [&](DrawList& list) {
                list.stretch(card, {{{48, 0}, {0, 0}, {0, 32}, {48, 32}}});
              }) == mirrored(upright));
}

TEST(Quad, AnEnlargedSpriteIsSolidToItsEdge) {
  const Sprite dot(generate({1, 1}, [](int, int) { return white_pixel(1); }));
  const Bitmap picture = painted({40, 40}, [&](DrawList& list) {
    list.stretch(dot, rotated_rectangle({20, 20}, {40, 40}, 0));
  });
  EXPECT_EQ(std::ranges::count(picture.cells(), white_pixel(1)), 1600);
}

TEST(Quad, ItsInkIsItsAreaAtAnyAngleAndThickness) {
  for (const double degrees : {7.0, 30.0, 44.0, 100.0}) {
    for (const double width : {0.1, 0.5, 1.0, 2.5, 30.0}) {
      EXPECT_NEAR(ink_of(rotated_rectangle({100, 100}, {150, width}, degrees)) / (150 * width), 1,
                  0.03)
          << degrees << " " << width;
    }
  }
  EXPECT_NEAR(ink_of({{{20, 20}, {120, 20}, {120, 20}, {20, 100}}}), 4000, 5);
}

TEST(Quad, AnEdgeBetweenPixelsIsSmooth) {
  const Bitmap picture = painted({4, 4}, [](DrawList& list) {
    list.fill_quad(Corners{{{0.75, 0}, {3, 0}, {3, 4}, {0.75, 4}}}, white);
  });
  EXPECT_EQ(picture.at(0, 2).a, 64);
  EXPECT_EQ(picture.at(1, 2).a, 255);
  EXPECT_EQ(picture.at(3, 2).a, 0);
}

TEST(Quad, WhatIsNoShapeDrawsNothingAndWhatIsNotConvexIsSafe) {
  const Sprite card = chequered_card();
  DrawList list;
  list.clear({50, 50});
  list.fill_quad(line_between({5, 5}, {5, 5}, 3), white);
  list.fill_quad(line_between({5, 5}, {9, 9}, 0), white);
  list.stretch(Sprite(), rotated_rectangle({9, 9}, {9, 9}, 0));
  for (const double bad : {1e300, std::numeric_limits<double>::infinity(), std::nan("")})
    list.stretch(card, {{{0, 0}, {bad, 0}, {9, 9}, {0, 9}}});
  EXPECT_TRUE(list.items().empty());

  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    Corners shape;
    for (Vec2& corner : shape) corner = to_vec2(Point{20 * random.below(4), 20 * random.below(4)});
    list.stretch(card, shape);
  }
  EXPECT_NE(visible_box(paint_whole(list)), Rect{});
}

TEST(Quad, ALongDiagonalDirtiesItsSpanAndNotItsBox) {
  Damage damage;
  DrawList list;
  list.clear({1920, 1080});
  damage.update(list);
  list.fill_quad(line_between({0, 0}, {1920, 1080}, 2), white);
  damage.update(list);
  int pixels = 0;
  for (const Rect& area : damage.rectangles()) pixels += area.width * area.height;
  EXPECT_LT(pixels, 1920 * 1080 / 30);
  damage.update(list);
  EXPECT_TRUE(damage.rectangles().empty());
}

TEST(Quad, PartialRepaintsEqualAFullOne) {
  Random random(5);
  const Sprite card = chequered_card();
  std::array<Corners, 8> shapes{};
  CpuPainter painter;
  Bitmap picture;
  DrawList list;
  for (int frame = 0; frame < 200; ++frame) {
    shapes[frame % shapes.size()] = any_shape(random);
    list.clear({300, 120});
    for (std::size_t i = 0; i < shapes.size(); i += 2) {
      list.fill_quad(shapes[i], faded(white, 0.7));
      list.stretch(card, shapes[i + 1], faded(white, 0.7));
    }
    painter.paint(list, picture);
    ASSERT_TRUE(picture == paint_whole(list)) << frame;
  }
}

TEST(Quad, ItsPiecesCoverEachPointOfItOnce) {
  Random random(6);
  const Rect area{0, 0, 200, 120};
  for (int trial = 0; trial < 60; ++trial) {
    const Quad quad(any_shape(random));
    std::vector<std::vector<Vec2>> pieces;
    for_each_polygon(
        quad, area, trial % 2 == 0 ? Size{} : Size{5, 1}, {0, 0, 5, 1},
        [&](std::span<const Vec2> piece) { pieces.emplace_back(piece.begin(), piece.end()); });
    for (int probe = 0; probe < 200; ++probe) {
      // Near a corner or an edge, where the pieces are.
      const int edge = random.below(4);
      const Vec2 from = quad.corners()[edge];
      const Vec2 on_edge =
          from + (quad.corners()[(edge + 1) % 4] - from) * clamp01(random.between(-0.3, 1));
      const Vec2 p = on_edge + Vec2{random.between(-2, 2), random.between(-2, 2)};
      const auto holds = [&](const std::vector<Vec2>& piece) {
        int crossings = 0;
        for (std::size_t i = 0; i < piece.size(); ++i) {
          const Vec2 a = piece[i];
          const Vec2 b = piece[(i + 1) % piece.size()];
          if ((a.y > p.y) != (b.y > p.y) && p.x < mix(a.x, b.x, (p.y - a.y) / (b.y - a.y)))
            ++crossings;
        }
        return crossings % 2 == 1;
      };
      const bool in_area = p.x > 0 && p.y > 0 && p.x < area.width && p.y < area.height;
      ASSERT_EQ(std::ranges::count_if(pieces, holds), in_area && quad.coverage_at(p) > 0 ? 1 : 0)
          << trial;
    }
  }
}

}  // namespace
}  // namespace lull::test
