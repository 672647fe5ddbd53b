// Choosing, hiding and keeping photos in the overlay.
#include "app/art/image/png_encoder.hpp"
#include "app/config/preset_writing.hpp"
#include "tests/support/overlay_rig.hpp"

namespace lull::test {
namespace {

class PhotosInOverlay : public OverlayRig {
 protected:
  fs::path add_photo(const std::string& name, Size size = {4, 3}) {
    return folder_.write(name, encode_png(generate(size, [](int, int) { return white_pixel(1); })));
  }
  std::vector<std::string> showing() {
    std::vector<std::string> names;
    composition().scenes().collect();
    composition().scenes().use_shown_scene([&](Scene& scene) {
      for (const Photo& photo : scene.browser()->showing())
        names.push_back(to_text(to_path(photo.path).filename()));
    });
    return names;
  }
};

TEST_F(PhotosInOverlay, AFolderIsDroppedOrChosenRightUnderTheTiles) {
  const fs::path paris = add_photo("Paris, 2019/May/a.png").parent_path().parent_path();
  start({}, view_of({1280, 720}, 1));
  drop(paris);
  EXPECT_THAT(showing(), testing::ElementsAre("a.png"));
  EXPECT_LT(area_of("photos.from:folder").bottom(), area_of("save").y);
  save();
  EXPECT_EQ(items_of(saved().at("photos.from")), std::vector{to_text(paris)});

  answer_ = [&] { return to_text(add_photo("Rome/b.png").parent_path()); };
  use("photos.from:folder");
  finish_jobs();
  finish_jobs();
  EXPECT_THAT(showing(), testing::ElementsAre("b.png"));
}

TEST_F(PhotosInOverlay, ADroppedClipGoesToThePhotosEvenFromTheBadge) {
  const fs::path clip = folder_.write("waves.MP4", "");
  start({{"scene", "bounce"}});
  drop(clip);
  save();
  EXPECT_EQ(saved().at("scene"), "photos");
  EXPECT_EQ(items_of(saved().at("photos.from")), std::vector{to_text(clip)});
}

TEST_F(PhotosInOverlay, HidingOneOfAPairAsksWhich) {
  add_photo("pair/a.png", {3, 4});
  const fs::path folder = add_photo("pair/b.png", {3, 4}).parent_path();
  start({{"scene", "photos"}, {"photos.from", to_text(folder)}, {"photos.order", "name"}});
  press(letter('s'));
  press(letter('h'));
  use("hide:second");
  EXPECT_THAT(showing(), testing::ElementsAre("a.png"));
  EXPECT_EQ(assets_.library.list(to_text(folder), PictureOrder::name).value().size(), 1U);
  undo();
  EXPECT_THAT(showing(), testing::ElementsAre("b.png"));
  EXPECT_EQ(assets_.library.list(to_text(folder), PictureOrder::name).value().size(), 2U);
}

TEST_F(PhotosInOverlay, ArrowsStepAfterAClickAndHiddenPhotosComeBackAfterARestart) {
  add_photo("two/a.png");
  const Settings flags{{"photos.from", to_text(add_photo("two/b.png").parent_path())},
                       {"photos.order", "name"}};
  start(flags);
  click(centre_of(area_of("show:photos")));
  press(Key::right);
  EXPECT_THAT(showing(), testing::ElementsAre("b.png"));
  EXPECT_FALSE(has("hidden-photos"));
  press(letter('h'));
  start(layered(flags, with_scene("photos")));
  use("hidden-photos");
  EXPECT_THAT(assets_.library.hidden_photos(), testing::IsEmpty());
  undo();
  EXPECT_EQ(assets_.library.hidden_photos().size(), 1U);
}

TEST_F(PhotosInOverlay, APresetCopiesNoneUnaskedAndOneWithoutPhotosShowsTheUsers) {
  const std::string own =
      list_of(std::vector{to_text(add_photo("menu/1.png")),
                          to_text(add_photo("menu/more/2/a.png").parent_path().parent_path())});
  start({{"scene", "photos"}, {"photos.from", own}, {"photos.order", "name"}});
  turn_to(Page::presets);
  const auto use_and_wait = [&](const std::string& id) {
    use(id);
    finish_jobs();
  };
  for (const char* answer : {"pictures:leave", "pictures:copy"}) {
    use_and_wait("keep-preset");
    use_and_wait(answer);
  }
  EXPECT_FALSE(load_preset(library_->schema(), "My photos").settings.contains("photos.from"));
  use_and_wait("preset:My photos 2");
  EXPECT_THAT(showing(), testing::ElementsAre("photos-from-1.png"));
  EXPECT_TRUE(fs::exists(folder_.path / "lull/presets/My photos 2/photos-from-2/2/a.png"));
  use_and_wait("preset:frame");
  EXPECT_EQ(running("photos.from"), own);
}

TEST_F(PhotosInOverlay, APresetTakesTheClipsOfAFolderOnlyIfItsLookPlaysThem) {
  const fs::path photo = add_photo("promo/a.png");
  const fs::path clip = folder_.write("promo/b.mp4", "");
  const auto copied = [&](const char* videos) {
    const Settings look{{"scene", "photos"},
                        {"photos.from", to_text(photo.parent_path())},
                        {"photos.videos", videos}};
    return plan_preset(library_->schema(), look).pictures();
  };
  EXPECT_THAT(copied("true"), testing::ElementsAre(photo, clip));
  EXPECT_THAT(copied("false"), testing::ElementsAre(photo));
}

}  // namespace
}  // namespace lull::test
