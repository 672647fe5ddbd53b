#include <gmock/gmock.h>

#include "engine/scene/scene_manager.hpp"
#include "scenes/photos/layout.hpp"
#include "tests/support/held_background.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;

/// A run of the photos, with an album of those sizes.
class PhotoRun {
 public:
  explicit PhotoRun(std::vector<Size> sizes, Settings settings = {},
                    SceneContext start = offline({320, 180}),
                    std::map<std::size_t, double> clip_lengths = {})
      : context(std::move(start)) {
    context.settings = std::move(settings);
    album.sizes = std::move(sizes);
    album.clip_lengths = std::move(clip_lengths);
    if (context.is_live()) tools.background = &jobs;
    scene = catalog().named("photos").create(7, context, tools);
  }

  static SceneContext offline(Size size = {320, 180}) {
    return {.view = view_of(size, 1), .launch_time_s = 0};
  }
  static SceneContext live() { return {.view = view_of({320, 180}, 1)}; }

  /// Such as "1+2" for a pair.
  std::string showing() const {
    std::vector<std::string> paths;
    for (const Fact& fact : scene->describe({})) {
      if (fact.path.starts_with("showing/")) paths.push_back(std::get<std::string>(fact.value));
    }
    return join(paths, "+");
  }
  Bitmap picture(std::size_t scale_index = 0) const {
    DrawList list;
    list.clear(context.view_at(scale_index).pixels());
    scene->draw(list, {.scale_index = scale_index});
    return paint_whole(list);
  }
  void tick(Ticks ticks) const {
    for (; ticks > 0; --ticks) scene->tick();
  }
  void finish_jobs() {
    do {
      scene->collect();
    } while (jobs.run_jobs() > 0);
  }

  PlainTools tools;
  PlainAlbum& album = *tools.album;
  HeldBackground jobs;
  SceneContext context;
  std::unique_ptr<Scene> scene;
};

constexpr Size wide{3000, 2000};
constexpr Size upright{3000, 4000};

TEST(Photos, EachStaysExactlyItsTimeWithItsFade) {
  const PhotoRun run({wide, wide, wide}, {{"photos.every", "2.5s"}});
  for (int change = 0; change < 40; ++change) {
    EXPECT_EQ(run.showing(), std::to_string(change % 3));
    run.tick(to_ticks(2.5) - 1);
    EXPECT_EQ(run.showing(), std::to_string(change % 3));
    run.tick(1);
  }
}

TEST(Photos, AJumpEqualsTickingAndReadsOnlyWhatIsSeen) {
  const std::vector sizes{wide, upright, upright, upright, wide};
  const PhotoRun ticked(sizes, {{"photos.every", "2s"}});
  for (Ticks ticks = 53; ticks < 30 * second; ticks += 53) {
    ticked.tick(53);
    const PhotoRun jumped(sizes, {{"photos.every", "2s"}});
    jumped.scene->skip(ticks);
    ASSERT_EQ(jumped.scene->describe({}), ticked.scene->describe({})) << ticks;
    ASSERT_TRUE(jumped.picture() == ticked.picture()) << ticks;
    EXPECT_LE(jumped.album.reads, 5);
  }
}

TEST(Photos, TwoThatAreTurnedAgainstTheScreenShareIt) {
  const auto first_three = [](const Settings& settings, Size screen) {
    const PhotoRun run({upright, upright, wide, wide, upright}, settings,
                       PhotoRun::offline(screen));
    std::vector<std::string> spreads;
    for (; spreads.size() < 3; run.scene->skip(10 * second)) spreads.push_back(run.showing());
    return spreads;
  };
  EXPECT_THAT(first_three({}, {320, 180}), ElementsAre("0+1", "2", "3"));
  EXPECT_THAT(first_three({}, {180, 320}), ElementsAre("0", "1", "2+3"));
  EXPECT_THAT(first_three({}, {200, 200}), ElementsAre("0", "1", "2"));
  EXPECT_THAT(first_three({{"photos.pairs", "false"}}, {320, 180}), ElementsAre("0", "1", "2"));
}

TEST(Photos, AutoFillsWhereThatCropsLittle) {
  const auto has_border = [](Size photo, const std::string& fit) {
    const PhotoRun run({photo}, {{"photos.fit", fit}, {"photos.border", "black"}});
    return run.picture().at(1, 90) == premultiplied(black);
  };
  EXPECT_FALSE(has_border({4000, 3000}, "auto"));
  EXPECT_TRUE(has_border({3000, 3000}, "auto"));
  EXPECT_TRUE(has_border({4000, 3000}, "whole"));
  EXPECT_FALSE(has_border(upright, "fill"));
}

TEST(Photos, WholeNeverCropsAndFillNeverLeavesAGap) {
  for (Seed seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const auto any_size = [&] { return Size{20 + random.below(4000), 20 + random.below(4000)}; };
    const Size screen = any_size();
    const std::vector<Size> sizes(1 + seed % 2, any_size());
    for (const photos::Fit fit : {photos::Fit::whole, photos::Fit::fill}) {
      const photos::Options options{.from = {}, .fit = fit, .motion = 100};
      for (const photos::Path& path : photos::lay_out(sizes, screen, options, 11, seed).paths) {
        for (const Area& photo : {path.from, path.to}) {
          const auto [inner, outer] = fit == photos::Fit::whole
                                          ? std::pair(photo, to_area(path.window))
                                          : std::pair(to_area(path.window), photo);
          const Vec2 before = inner.corner - outer.corner;
          const Vec2 after = outer.size - inner.size - before;
          ASSERT_GT(std::min({before.x, before.y, after.x, after.y}), -1e-6) << seed;
        }
      }
    }
  }
}

TEST(Photos, ACropFavoursTheUpperMiddleAndAPanoramaPans) {
  const PhotoRun portrait({upright}, {{"photos.fit", "fill"}});
  EXPECT_NEAR(portrait.picture().at(160, 90).g, 0.36 * 255, 8);

  const PhotoRun panorama({{8000, 2000}});
  const Bitmap first = panorama.picture();
  panorama.scene->skip(8 * second);
  EXPECT_GT(std::abs(panorama.picture().at(160, 90).r - first.at(160, 90).r), 90);
  EXPECT_LT(first.at(160, 0).g, 3);
  EXPECT_GT(first.at(160, 179).g, 252);
}

TEST(Photos, AFadeKeepsTheBrightnessAndAStillRests) {
  const PhotoRun run({wide, wide}, {{"photos.motion", "0"}});
  const Pixel before = run.picture().at(200, 120);
  EXPECT_EQ(run.scene->rest_s(), 8.8);
  for (int step = 0; step < 100; ++step) {
    run.tick(12);
    ASSERT_NEAR(run.picture().at(200, 120).r, before.r, 1);
  }
  EXPECT_EQ(run.picture().at(200, 120).b, 40);
}

TEST(Photos, OneThatCannotBeReadTakesNoTime) {
  const PhotoRun run({wide, wide, wide});
  run.album.damaged = {"1"};
  run.tick(10 * second);
  EXPECT_EQ(run.showing(), "2");
  run.album.damaged = {"0", "1", "2"};
  run.tick(20 * second);
  EXPECT_EQ(run.showing(), "");
}

TEST(Photos, TheOnlyOneMayGoBadWhileItIsShown) {
  const PhotoRun run({wide});
  run.album.damaged = {"0"};
  run.tick(10 * second);
  EXPECT_EQ(run.showing(), "");
}

TEST(Photos, ALiveRunNeverWaitsAndALatePhotoGetsAllItsTime) {
  PhotoRun run({wide, wide, wide}, {}, PhotoRun::live());
  run.tick(30 * second);
  EXPECT_EQ(run.showing(), "0");
  run.finish_jobs();
  EXPECT_THAT(run.album.shown, ElementsAre("0")) << "the next is only ready";
  run.tick(2 * second);
  run.finish_jobs();
  EXPECT_THAT(run.album.shown, ElementsAre("0", "1"));
  run.tick(9 * second);
  EXPECT_EQ(run.showing(), "1");
  run.tick(second);
  EXPECT_EQ(run.showing(), "2");
}

TEST(Photos, QuickStepsAllCountAndPassOverNoPhoto) {
  PhotoRun run({wide, wide, wide, wide, wide}, {}, PhotoRun::live());
  for (int press = 0; press < 3; ++press) run.scene->browser()->step(1);
  run.finish_jobs();
  EXPECT_THAT(run.album.shown, ElementsAre("0", "1", "2", "3"));
  for (int press = 0; press < 2; ++press) run.scene->browser()->step(-1);
  run.finish_jobs();
  EXPECT_EQ(run.showing(), "1");
}

TEST(Photos, ANewSizeHasAStandInUntilThePhotoIsReadAgain) {
  PhotoRun run({upright, upright}, {}, PhotoRun::live());
  run.context.view = view_of({360, 640}, 1);
  run.scene->adapt(run.context);
  EXPECT_FALSE(run.scene->collect());
  EXPECT_NE(run.picture().at(90, 320), premultiplied(black));
  run.finish_jobs();
  EXPECT_TRUE(run.scene->collect());
  EXPECT_EQ(run.showing(), "0") << "on an upright screen they are no pair";
}

TEST(Photos, EachScaleOfAMirroredRunHasItsOwnPixels) {
  SceneContext context = PhotoRun::offline();
  context.other_scales = {2};
  const PhotoRun mirrored({wide}, {}, context);
  EXPECT_TRUE(mirrored.picture(1) == PhotoRun({wide}, {}, PhotoRun::offline({640, 360})).picture());
}

TEST(Photos, APlaylistGoesOnAfterItsEarlierTurnsAndShowsNoneInPassing) {
  SceneContext context = PhotoRun::offline();
  context.rounds = {.before = 2, .turn_length = 30 * second};
  const PhotoRun run({wide, wide, wide, wide}, {}, context);
  EXPECT_EQ(run.album.request.passed, 6);
  run.tick(30 * second + Crossfade::length);
  EXPECT_EQ(run.showing(), "2");
  EXPECT_EQ(run.album.reads, 3);
}

/// The number of the frame of a `PlainVideo` that is on screen.
int frame_in(const PhotoRun& run) { return run.picture().at(160, 90).r; }

TEST(Photos, AJumpAmongClipsEqualsTicking) {
  for (const std::vector<Size>& sizes : {std::vector{wide}, {upright, upright, upright, wide}}) {
    const auto start = [&] {
      return PhotoRun(sizes, {{"photos.every", "2s"}}, PhotoRun::offline({64, 36}),
                      {{0, 3.3}, {2, 0.2}});
    };
    const PhotoRun ticked = start();
    for (Ticks ticks = 47; ticks < 20 * second; ticks += 47) {
      ticked.tick(47);
      const PhotoRun jumped = start();
      jumped.scene->skip(ticks);
      ASSERT_EQ(jumped.showing(), ticked.showing()) << ticks;
      ASSERT_EQ(jumped.showing().size(), 1U) << "a clip is never one of a pair";
      ASSERT_TRUE(jumped.picture() == ticked.picture()) << ticks;
    }
  }
}

TEST(Photos, ALoneClipGoesOnInOneVideoUntilAnotherFileComesAndThenPlaysToItsEnd) {
  PhotoRun run({wide}, {}, PhotoRun::live(), {{0, 3}});
  int last_frame = 0;
  for (int tenth = 1; run.album.shown.size() < 2; ++tenth) {
    ASSERT_LT(tenth, 1000);
    last_frame = frame_in(run);
    ASSERT_EQ(last_frame, (tenth - 1) % 30);
    ASSERT_NEAR(run.scene->rest_s(), 0.1, 1e-6);
    if (tenth == 400) run.album.sizes.push_back(wide);
    run.tick(second / 10);
    run.finish_jobs();
  }
  EXPECT_EQ(last_frame, 29);
  EXPECT_EQ(run.album.videos.size(), 1U);
}

TEST(Photos, AClipStartsItsDecoderOnlyShortlyBeforeItsTime) {
  PhotoRun run({wide, wide}, {}, PhotoRun::live(), {{1, 5}});
  for (const std::size_t videos : {0, 0, 1}) {
    run.finish_jobs();
    EXPECT_EQ(run.album.videos.size(), videos);
    run.tick(4 * second);
  }
}

TEST(Photos, AClipThatFailsOnTheWayIsPassedOver) {
  const PhotoRun run({wide, wide, wide}, {}, PhotoRun::offline(), {{1, 60}});
  run.album.damaged = {"1"};
  run.tick(to_ticks(9.5));
  EXPECT_EQ(run.showing(), "1");
  run.tick(second);
  EXPECT_EQ(run.showing(), "2");
}

TEST(Photos, AClipGoesOnWhereItWasAtANewSizeAndAllScalesShareIt) {
  SceneContext context = PhotoRun::offline();
  context.other_scales = {2};
  PhotoRun run({{1600, 900}}, {}, context, {{0, 9}});
  run.tick(2 * second);
  run.context.view = view_of({480, 270}, 1);
  run.scene->adapt(run.context);
  EXPECT_EQ(frame_in(run), 20);
  EXPECT_EQ(run.picture(1).at(500, 300).r, 20);
  ASSERT_EQ(run.album.videos.size(), 2U);
  EXPECT_EQ(run.album.videos.back().size, (Size{960, 540}));
}

TEST(Photos, AClipIsHeardOnlyIfAskedForAndNeverInAJump) {
  for (const bool has_sound : {false, true}) {
    PhotoRun run({wide}, {{"photos.sound", has_sound ? "true" : "false"}}, PhotoRun::live(),
                 {{0, 9}});
    run.scene->skip(second);
    EXPECT_FALSE(run.tools.sound_s);
    run.tick(second);
    EXPECT_EQ(run.tools.sound_s, has_sound ? std::optional(2.0) : std::nullopt);
  }
}

/// Stripes at several pitches move by fractions of a pixel. Those that the screen can show keep
/// their contrast, and finer ones stay grey.
TEST(Photos, FineDetailNeitherPulsesNorShimmers) {
  const auto contrasts = [](double period_px) {
    constexpr int enlarged = 4;
    const Bitmap stripes = generate({200 * enlarged, 8}, [&](int x, int /*y*/) {
      const std::uint8_t level = to_byte(128 + 100 * sin_degrees(360 * x / (period_px * enlarged)));
      return Pixel{level, level, level, 255};
    });
    Bitmap moving({round_to_int(200 * pixels_for_motion), 8});
    RowResizer resizer(
        stripes.size(), {{}, to_vec2(stripes.size())}, moving.size(), {true, false},
        [&](int y, std::span<const Pixel> row) { std::ranges::copy(row, moving.row(y).begin()); });
    for (int y = 0; y < stripes.height(); ++y) resizer.add(stripes.row(y));
    std::vector<double> all;
    for (int step = 0; step < 10; ++step) {
      DrawList list;
      list.clear({180, 8});
      list.stretch_as_it_is(Sprite(moving), {{-10 - step / 10.0, 0}, {200, 8}});
      const Bitmap frame = paint_whole(list);
      double sum = 0;
      for (const Pixel pixel : frame.row(4)) sum += (pixel.g - 128) * (pixel.g - 128);
      all.push_back(std::sqrt(2 * sum / frame.width()) / 100);
    }
    return std::ranges::minmax(all);
  };
  for (const double period_px : {3, 4, 6}) {
    EXPECT_GT(contrasts(period_px).min, 0.7) << period_px;
    EXPECT_LT(contrasts(period_px).max - contrasts(period_px).min, 0.02) << period_px;
  }
  for (const double period_px : {1.0, 1.3, 1.6})
    EXPECT_LT(contrasts(period_px).max, 0.03) << period_px;
}

}  // namespace
}  // namespace lull::test
