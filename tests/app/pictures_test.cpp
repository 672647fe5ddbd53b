// Holds each scene and the overlay to the pictures in tests/pictures/. When a look is meant to
// change, run these with LULL_REPIN=1, and look at what they wrote.
#include <cstdlib>
#include <ctime>

#include "app/art/image/image.hpp"
#include "app/art/image/png_encoder.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/overlay_rig.hpp"
#include "tests/support/quad_sampler.hpp"
#include "tests/support/script_folder.hpp"

namespace lull::test {
namespace {

/// Rounding may differ between systems, and the edges of drawings between versions of SDL_image.
void expect_pinned(const std::string& name, const Bitmap& picture) {
  const fs::path file = input_file("../pictures") / (name + ".png");
  if (std::getenv("LULL_REPIN") != nullptr) write_file(file, encode_png(picture));
  Warnings warnings(nullptr);
  const Bitmap pinned = load_image({to_text(file)}, warnings).frames[0].bitmap;
  ASSERT_EQ(picture.size(), pinned.size()) << name;
  int largest = 0;
  std::size_t beyond_rounding = 0;
  for (std::size_t i = 0; i < pinned.cells().size(); ++i) {
    const Pixel p = picture.cells()[i];
    const Pixel q = pinned.cells()[i];
    const int difference =
        std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
    largest = std::max(largest, difference);
    if (difference > 3) ++beyond_rounding;
  }
  EXPECT_LE(largest, 12) << name;
  EXPECT_LE(beyond_rounding, pinned.cells().size() / 1000) << name;
}

TEST(Pictures, OfEachScene) {
  struct Case {
    std::string name;
    double at_s;
    Settings settings;
  };
  const std::vector<Case> cases{
      {"matrix", 3, {}},
      {"matrix-message", 7, {{"matrix.message", "Wake up now"}, {"matrix.motion", "sine"}}},
      {"bounce", 4, {{"scene", "bounce"}, {"bounce.trail", "30"}, {"caption", "Hill"}}},
      {"space", 6.2, {{"scene", "space"}}},
      {"flip",
       0.25,
       {{"scene", "flip"}, {"scenes.flip.hours", "24"}, {"scenes.flip.date", "false"}}},
      {"snow", 5, {{"scene", "snow"}}},
      {"ribbons", 5, {{"scene", "ribbons"}}},
      {"warp", 5, {{"scene", "warp"}}},
      {"words",
       3,
       {{"clock", "24h"},
        {"date", "true"},
        {"date-format", "iso"},
        {"caption", "Open\n8–18"},
        {"caption-position", "bottom-right"},
        {"caption-color", "#ffc53d"}}},
      {"fade", 2.75, {{"scene", "bounce,space"}, {"cycle", "2s"}}}};
  Warnings warnings;
  Assets assets(warnings);
  std::tm morning{};
  morning.tm_year = 124;
  morning.tm_hour = 10;
  morning.tm_min = 9;
  morning.tm_isdst = -1;
  for (const Case& c : cases) {
    const SceneContext context{.view = view_of({480, 300}, 1),
                               .settings = layered(c.settings, {{"seed", "pinned"}}),
                               .launch_time_s = std::mktime(&morning)};
    expect_pinned(c.name, render_moment(offline(context, assets.tools()), c.at_s));
  }
}

TEST(Pictures, OfQuads) {
  const Sprite card = chequered_card();
  DrawList list;
  list.clear({640, 360});
  draw_quad_sampler(list, card);
  expect_pinned("quads", paint_whole(list));
}

class OverlayPictures : public OverlayRig {
 protected:
  Bitmap picture() {
    settle();
    DrawList list;
    do {
      list.clear(composition().context().view.pixels());
      list.set_background(black);
      overlay_->draw(list);
    } while (jobs_.run_jobs() > 0);
    return paint_whole(list);
  }
};

TEST_F(OverlayPictures, OfEachPageAndTheKeys) {
  // The real clock's thumbnail would show the time of the test.
  library_->put(read_scene(write_scene(folder_.path / "scenes/flip", "")));
  // Windows has one whatever the home is, and the clip's dialog names it.
  fs::create_directory(folder_.path / "Videos");
  const OwnVariable zone("TZ", "UTC0");  // the week has a mark at the present hour
  start({}, view_of({440, 720}, 1));
  expect_pinned("overlay-scene", picture());
  turn_to(Page::presets);
  expect_pinned("overlay-presets", picture());
  turn_to(Page::playlist);
  for (const char* id : {"add:film", "add:bounce"}) use(id);
  turn_to(Page::playlist);
  expect_pinned("overlay-playlist", picture());
  turn_to(Page::clock);
  expect_pinned("overlay-clock", picture());
  turn_to(Page::schedule);
  use("add-hours");
  expect_pinned("overlay-schedule", picture());
  use("leave-hours");
  turn_to(Page::more);
  expect_pinned("overlay-more", picture());
  use("copy-json");
  expect_pinned("overlay-statistics", picture());
  use("export-clip");
  expect_pinned("overlay-clip", picture());
  press(Key::escape);
  press(Key::escape);
  type("?");
  expect_pinned("overlay-keys", picture());
}

}  // namespace
}  // namespace lull::test
