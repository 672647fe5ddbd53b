// A folder of pictures as the bouncing badge.
#include <thread>

#include "app/art/assets.hpp"
#include "app/art/image/png_encoder.hpp"
#include "app/base/progress.hpp"
#include "app/base/work_pool.hpp"
#include "engine/core/background.hpp"
#include "engine/scene/scaled_copies.hpp"
#include "tests/support/facts.hpp"
#include "tests/support/held_background.hpp"
#include "tests/support/plain_tools.hpp"
#include "tests/support/scene_run.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;

class Slides : public testing::Test {
 protected:
  static std::string picture(int height) {
    return encode_png(
        generate({40, height}, [](int x, int y) { return white_pixel(x * y % 3 == 0 ? 1 : 0.5); }));
  }
  void SetUp() override {
    folder_.write("logo 10.png", picture(40));
    folder_.write("Logo 2.PNG", picture(10));
    folder_.write("logo 9.png", picture(25));
    for (const char* other : {"notes.txt", "._logo 1.png", "logo 0.png.crdownload"})
      folder_.write(other, picture(5));
  }

  std::unique_ptr<Scene> start(const Settings& more = {}, Rounds rounds = {}) {
    const Settings settings =
        layered({{"bounce.image", to_text(folder_.path)}, {"bounce.image-every", "5s"}}, more);
    return every_scene().named("bounce").create(7,
                                                {.view = view_of({640, 360}, 1),
                                                 .settings = settings,
                                                 .launch_time_s = 0,
                                                 .rounds = rounds},
                                                assets_.tools());
  }
  template <typename T>
  static T fact(const Scene& scene, std::string_view path) {
    return std::get<T>(fact_in(scene.describe({}), path).value);
  }
  static std::string name_in(const Scene& scene) {
    return to_text(to_path(fact<std::string>(scene, "image")).filename());
  }

  /// The name of the next picture, which must come at a hit, and after its time.
  static std::string next_in(Scene& scene) {
    const std::string before = name_in(scene);
    for (Ticks ticks = 1; ticks < 20 * second; ++ticks) {
      const auto hits = fact<std::int64_t>(scene, "wall_hits");
      scene.tick();
      const bool is_hit = fact<std::int64_t>(scene, "wall_hits") > hits;
      EXPECT_TRUE(is_hit || name_in(scene) == before);
      if (ticks < 5 * second) {
        EXPECT_EQ(name_in(scene), before);
      } else if (is_hit) {
        break;
      }
    }
    return name_in(scene);
  }

  ScratchFolder folder_;
  Warnings warnings_{nullptr};
  Assets assets_{warnings_};
};

TEST_F(Slides, TakeTurnsInNameOrderAtTheFirstHitAfterTheirTime) {
  const auto scene = start();
  EXPECT_EQ(name_in(*scene), "Logo 2.PNG");
  for (const char* name : {"logo 9.png", "logo 10.png", "Logo 2.PNG"})
    EXPECT_EQ(next_in(*scene), name);
  EXPECT_EQ(fact<double>(*scene, "height"), 24);
  EXPECT_THAT(warnings_.take(), ElementsAre());
}

TEST_F(Slides, FilesMayComeGoAndBeHalfCopied) {
  const auto scene = start();
  fs::remove(folder_.path / "logo 9.png");
  folder_.write("logo 3.png", picture(30).substr(0, 60));
  EXPECT_EQ(next_in(*scene), "logo 10.png");
  EXPECT_THAT(warnings_.take(), ElementsAre(testing::HasSubstr("logo 3.png")));
  folder_.write("logo 3.png", picture(30));
  EXPECT_EQ(next_in(*scene), "Logo 2.PNG");
  EXPECT_EQ(next_in(*scene), "logo 3.png");

  for (const char* name : {"Logo 2.PNG", "logo 3.png", "logo 10.png"})
    fs::remove(folder_.path / name);
  EXPECT_EQ(next_in(*scene), "");
  folder_.write("back.png", picture(20));
  EXPECT_EQ(next_in(*scene), "back.png");
}

TEST_F(Slides, AJumpEqualsTickingAndTheCountdownComesTrue) {
  const Settings quick{
      {"bounce.speed", "2000"}, {"bounce.countdown", "true"}, {"bounce.image-every", "1s"}};
  const auto ticked = start(quick);
  const auto jumped = start(quick);
  for (int corner = 1; corner <= 3; ++corner) {
    const Ticks wait = to_ticks(fact<double>(*ticked, "next_corner_s"));
    for (Ticks tick = 1; tick < wait; ++tick) ticked->tick();
    EXPECT_EQ(fact<std::int64_t>(*ticked, "corner_hits"), corner - 1);
    ticked->tick();
    EXPECT_EQ(fact<std::int64_t>(*ticked, "corner_hits"), corner);
    jumped->skip(wait);
    EXPECT_EQ(jumped->describe({}), ticked->describe({}));
  }
}

TEST_F(Slides, EachRoundOfAPlaylistStartsFurtherOn) {
  EXPECT_EQ(name_in(*start({}, {1, 2 * second})), "logo 9.png");
  EXPECT_EQ(name_in(*start({}, {1, 21 * second})), "logo 10.png");
}

TEST_F(Slides, ALiveCountdownWaitsForThePicturesAndTheRunDoesNot) {
  /// Reads nothing but the first picture until it is opened.
  struct SlowDisk : PlainTools {
    std::optional<Size> image_size(const PictureRequest& request) override {
      if (request.file != "a") opened.wait();
      return image(request)->size;
    }
    std::promise<void> gate;
    std::shared_future<void> opened = gate.get_future();
  } disk;
  WorkPool pool;
  disk.background = &pool;
  disk.folder = {{"a"}, {"b"}, {"c"}};
  const auto scene = every_scene().named("bounce").create(
      7,
      {.view = view_of({640, 360}, 1),
       .settings = {{"bounce.image", "folder"}, {"bounce.countdown", "true"}}},
      disk);
  const auto has_countdown = [&] {
    return std::holds_alternative<double>(fact_in(scene->describe({}), "next_corner_s").value);
  };
  scene->skip(second);
  EXPECT_FALSE(has_countdown());
  disk.gate.set_value();
  for (int tries = 0; tries < 10'000 && !has_countdown(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));  // with no tick, as when paused
  EXPECT_TRUE(has_countdown());
}

TEST_F(Slides, ALatePictureCannotPartTheCopiesOfAMirroredRun) {
  HeldBackground disk;
  const SceneContext context{
      .view = view_of({640, 360}, 1),
      .settings = {{"bounce.image", to_text(folder_.path)}, {"bounce.image-every", "5s"}},
      .other_scales = {2}};
  const auto scene =
      make_for_all_scales(every_scene().named("bounce"), 7, context, assets_.tools(disk));
  const auto badge_at = [&](std::size_t scale_index) {
    DrawList list;
    list.clear(context.view_at(scale_index).pixels());
    scene->draw(list, {.scale_index = scale_index});
    return list.items().back();
  };
  std::set<std::string> names;
  for (int step = 1; step <= 120; ++step) {
    scene->skip(second / 2);
    if (step % 13 == 0) disk.run_jobs();
    names.insert(name_in(*scene));
    const Rect small = badge_at(0).area;
    const Rect large = badge_at(1).area;
    for (const auto side : {&Rect::x, &Rect::y, &Rect::width, &Rect::height})
      ASSERT_NEAR(large.*side, 2 * (small.*side), 4) << step;
  }
  EXPECT_EQ(names.size(), 3U);
  disk.run_jobs();
  scene->skip(0);
  EXPECT_EQ(badge_at(1).quad, 0U) << "in the end it has sprites of its own size";
}

TEST_F(Slides, AMirrorShowsAPictureThatWasReplacedUnderItsName) {
  const auto plain = [](Color color) {
    return encode_png(
        generate({40, 40}, [&](int /*x*/, int /*y*/) { return premultiplied(color); }));
  };
  const fs::path file = folder_.write("camera/still.png", plain(rgb(0xff0000)));
  const SceneContext context{
      .view = view_of({640, 360}, 1),
      .settings = {{"bounce.image", to_text(file.parent_path())}, {"bounce.image-every", "5s"}},
      .launch_time_s = 0,
      .other_scales = {2}};
  const auto scene =
      make_for_all_scales(every_scene().named("bounce"), 7, context, assets_.tools());
  const auto green_in_copy = [&] {
    DrawList list;
    list.clear(context.view_at(1).pixels());
    scene->draw(list, {.scale_index = 1});
    const Rect badge = list.items().back().area;
    return paint_whole(list).row(badge.y + badge.height / 2)[badge.x + badge.width / 2].g;
  };
  EXPECT_EQ(green_in_copy(), 0);
  write_file(file,
             plain(rgb(0x00ff00)) + " ");  // another length, in case the disk's clock is coarse
  scene->skip(20 * second);
  EXPECT_EQ(green_in_copy(), 255);
}

TEST(Seek, TakesFewStridesWhileTheyAreQuick) {
  Seek seek(30 * ticks_a_day);
  int strides = 0;
  for (; seek.left() > 0; ++strides) seek.next_stride(0, seek.left());
  EXPECT_LT(strides, 100);
}

}  // namespace
}  // namespace lull::test
