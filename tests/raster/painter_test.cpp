#include <gtest/gtest.h>

#include <thread>

#include "app/paint/cpu_painter.hpp"
#include "tests/support/noise.hpp"

namespace lull::test {
namespace {

TEST(CpuPainter, PaintsTheSameAtAnyAlignment) {
  Random random(3);
  const Sprite sprite(any_pixels({40, 3}, random));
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
  const Sprite sprite(any_pixels({23, 37}, random));
  std::vector<Vec2> places(30);
  CpuPainter painter;
  Bitmap window({333, 211});
  std::vector<Bitmap> buffers(GetParam(), any_pixels(window.size(), random));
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

TEST(CpuPainter, AMixKeepsTheBrightnessOfItsTwoPictures) {
  const Sprite grey(generate({8, 1}, [](int, int) { return premultiplied(rgb(0xc8c8c8)); }));
  for (const double share : {0.0, 0.25, 0.5, 1.0}) {
    DrawList list;
    list.clear({24, 1});
    list.set_background(rgb(0x640000));
    list.draw(grey, {0, 0});
    {
      const DrawList::Mix mix(list, share);
      list.set_background(rgb(0x000064));
      list.draw(grey, {0, 0});
      const DrawList::Mix inner(list, 0.5);
      list.set_background(rgb(0x006464));
      list.fill({0, 0, 8, 1}, rgb(0xc8c8c8));
    }
    list.fill({23, 0, 1, 1}, white);
    const Bitmap picture = paint_whole(list);
    EXPECT_EQ(picture.at(3, 0), premultiplied(rgb(0xc8c8c8))) << share;
    EXPECT_EQ(picture.at(12, 0),
              (Pixel{to_byte(100 * share), to_byte(50 * share), to_byte(100 * (1 - share)), 255}));
    EXPECT_EQ(picture.at(23, 0), white_pixel(1));

    list.remove_background();
    EXPECT_EQ(paint_whole(list).at(12, 0), Pixel{});
  }
}

TEST(CpuPainter, WhatAnOpaqueItemHidesIsNeitherPaintedNorAChange) {
  Random random(7);
  const Sprite photo(any_pixels({90, 60}, random, true));
  Damage damage;
  DrawList list;
  const auto update = [&](int dot_x, Color tint) {
    list.clear({64, 32});
    list.fill({dot_x, 20, 2, 2}, white);
    list.stretch(photo, rotated_rectangle({32, 16}, {100, 70}, 5), tint);
    damage.update(list);
  };
  update(20, white);
  EXPECT_EQ(damage.items(1).size(), 1);
  update(21, white);
  EXPECT_TRUE(damage.spans().empty());
  update(21, faded(white, 0.99));
  EXPECT_EQ(damage.items(1).size(), 2);
}

/// Opaque items of each kind, some of them in mixes, with one that moves from frame to frame.
class Collage {
 public:
  void draw(DrawList& list, Random& random) {
    seeds_[random.below(12)] = random.next();
    list.clear({300, 70});
    list.set_background(rgb(0x203040));
    draw_some(list, 0);
    {
      const DrawList::Mix mix(list, 0.4);
      draw_some(list, 3);
      const DrawList::Mix inner(list, to_unit(seeds_[0]));
      draw_some(list, 6);
    }
    draw_some(list, 9);
  }

 private:
  void draw_some(DrawList& list, std::size_t first) const {
    for (const Seed seed : std::span(seeds_).subspan(first, 3)) {
      Random random(seed);
      const Vec2 place{random.between(-280, 250), random.between(-40, 60)};
      const int kind = random.below(4);
      if (kind == 0) list.fill(rect_at(round_to_point(place), photo_.size()), rgb(seed & 0xffffff));
      if (kind == 1) list.glide(photo_, place);
      if (kind > 1)
        list.stretch(photo_, rotated_rectangle(place + Vec2{150, 0}, {400, 50}, 3 * kind - 6));
    }
  }

  Random pixels_{8};
  Sprite photo_{any_pixels({310, 40}, pixels_, true)};
  std::array<Seed, 12> seeds_{};
};

TEST(CpuPainter, SkippingHiddenItemsChangesNoPixel) {
  Random random(9);
  Collage collage;
  CpuPainter painter;
  Bitmap picture;
  DrawList list;
  for (int frame = 0; frame < 300; ++frame) {
    collage.draw(list, random);
    painter.paint(list, picture);

    std::vector items(list.items().begin(), list.items().end());
    for (DrawItem& item : items) item.is_opaque = 0;
    DrawList unskipped;
    unskipped.clear(list.canvas());
    unskipped.append({list.background(),
                      items,
                      {list.quads().begin(), list.quads().end()},
                      {list.sprites().begin(), list.sprites().end()}});
    ASSERT_TRUE(picture == paint_whole(unskipped)) << frame;
  }
}

/// Starts a thread for each job.
class Threads final : public Background {
 public:
  explicit Threads(int count) : cores_(count) {}
  ~Threads() override { std::ranges::for_each(started, &std::thread::join); }
  int cores() const override { return cores_; }

  std::vector<std::thread> started;

 private:
  void start(Task task) override { started.emplace_back(std::move(task.run)); }

  int cores_;
};

TEST(Teamwork, AHeavyFrameIsSharedOutAndALightOneIsNot) {
  Random random(10);
  DrawList list;
  list.clear({1000, 600});
  list.stretch(Sprite(any_pixels({90, 60}, random)), rotated_rectangle({500, 300}, {900, 700}, 9));
  const Bitmap alone = paint_whole(list);
  const auto helpers_with = [&](int cores, Nanos least_share) {
    Threads threads(cores);
    Bitmap picture;
    CpuPainter(threads, least_share).paint(list, picture);
    EXPECT_TRUE(picture == alone);
    return threads.started.size();
  };
  EXPECT_EQ(helpers_with(4, Nanos(1)), 3);
  EXPECT_EQ(helpers_with(1, Nanos(1)), 0);
  EXPECT_EQ(helpers_with(4, std::chrono::hours(1)), 0);
}

}  // namespace
}  // namespace lull::test
