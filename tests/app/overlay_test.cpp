#include "app/base/embedded.hpp"
#include "app/overlay/stops.hpp"
#include "app/overlay/theme.hpp"
#include "engine/core/text.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/overlay_rig.hpp"
#include "tests/support/schema.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OverlayTest : public OverlayRig {
 protected:
  static Page page_of(const Setting& setting) {
    if (!setting.section.empty() || setting.kind == Kind::seed || setting.kind == Kind::choices)
      return Page::scene;
    if (setting.group == "Playlist") return Page::playlist;
    return setting.personal ? Page::more : Page::clock;
  }

  /// Gives the setting some value other than its default, by the keyboard.
  void change(const Setting& setting) {
    const std::string id = setting.name();
    switch (setting.kind) {
      case Kind::toggle:
      case Kind::position:
      case Kind::choice: return use(id);
      case Kind::choices: return use("show:space");
      case Kind::presets: return use("add:film");
      case Kind::pictures: fill(id, to_text(input_file("release-1.0"))); return finish_jobs();
      case Kind::image:
      case Kind::font:
        fill(id, to_text(setting.kind == Kind::image
                             ? input_file("plain.png")
                             : folder_.write("font.otf", embedded_file("font/regular"))));
        return finish_jobs();
      case Kind::color:
      case Kind::palette: return fill(id, "#123");
      case Kind::deadline: return fill(id, "5 pm");
      case Kind::point: return fill(id, "10,20");
      case Kind::size: return fill(id, "800x600");
      case Kind::seed:
      case Kind::line:
      case Kind::lines: return fill(id, "Zoë ア");
      default:
        reach(id);
        press(Stops(setting).nearest(setting.default_value) == 0 ? Key::right : Key::left);
    }
  }
};

TEST_F(OverlayTest, EverySettingIsReachableByKeyboardAndSurvivesToTheNextStart) {
  for (const Setting* setting : schema().settings()) {
    if (setting->topic == Topic::password) continue;  // its row is the switch's, and needs no Save
    const std::string name = setting->name();
    fs::remove(file_);
    start(setting->section.empty() ? Settings{}
                                   : Settings{{"scene", std::string(setting->scene())}});
    turn_to(page_of(*setting));
    if (const Setting* enabling =
            schema().find_section(setting->section)->find(setting->unless.key))
      change(*enabling);
    change(*setting);
    save();
    const std::string chosen = running(name);
    EXPECT_NE(chosen, setting->default_value) << name;
    EXPECT_EQ(saved()[name], chosen) << name;
  }
}

TEST_F(OverlayTest, ALiveEditAppliesAtOnceWithoutARestart) {
  start();
  composition().scenes().skip(500);
  use("matrix.theme");
  EXPECT_EQ(running("matrix.theme"), "cyan");
  EXPECT_EQ(composition().scenes().ticks(), 500);
  use("matrix.theme:default");
  EXPECT_EQ(running("matrix.theme"), "green");
}

TEST_F(OverlayTest, WithLiveOffEditsWaitForApplyAndRevertDropsThem) {
  start();
  turn_to(Page::more);
  use("live");
  turn_to(Page::scene);
  EXPECT_FALSE(has("apply"));
  fill("matrix.glow:typed", "5");
  EXPECT_EQ(running("matrix.glow"), "unset");
  use("revert");
  EXPECT_FALSE(has("apply"));
  fill("matrix.glow:typed", "6");
  use("apply");
  EXPECT_EQ(running("matrix.glow"), "6");
  use("revert");
  EXPECT_EQ(running("matrix.glow"), "unset");
}

TEST_F(OverlayTest, TheSeedAlwaysWaitsForApply) {
  start();
  use("seed:shuffle");
  use("seed:copy");
  EXPECT_EQ(running("seed"), "first");
  use("apply");
  EXPECT_EQ(running("seed"), clipboard_);
  EXPECT_NE(clipboard_, "first");
}

TEST_F(OverlayTest, SaveStoresNothingThatOnlyAFlagOrTheNKeyGave) {
  start({{"matrix.theme", "amber"}, {"fps", "30"}});
  use("matrix.noise");
  press(letter('n'));
  EXPECT_EQ(running("scene"), "bounce");
  use("save");
  finish_jobs();
  EXPECT_EQ(saved(), (Settings{{"matrix.noise", "true"}}));
}

TEST_F(OverlayTest, QuittingWithUnsavedChangesAsks) {
  start();
  use("matrix.noise");
  press(letter('q'));
  use("quit:cancel");
  EXPECT_TRUE(actions_.empty());
  press(letter('q'));
  press(Key::enter);
  EXPECT_TRUE(actions_.empty()) << "the file is not written yet";
  finish_jobs();
  EXPECT_THAT(actions_, ElementsAre(Action::quit));
  EXPECT_EQ(saved().at("matrix.noise"), "true");
}

TEST_F(OverlayTest, AnEditWhileTheFileIsBeingWrittenStaysAndIsUnsaved) {
  start();
  use("matrix.noise");
  press(letter('s'), true);
  EXPECT_FALSE(fs::exists(file_));
  use("matrix.noise");
  finish_jobs();
  EXPECT_EQ(saved().at("matrix.noise"), "true");
  EXPECT_EQ(running("matrix.noise"), "false");
  press(letter('q'));
  EXPECT_TRUE(has("quit:save"));
}

TEST_F(OverlayTest, QuittingRightAfterSaveWaitsAndDoesNotAsk) {
  start();
  use("matrix.noise");
  press(letter('s'), true);
  press(letter('q'));
  EXPECT_FALSE(has("quit:save"));
  EXPECT_TRUE(actions_.empty());
  settle();
  EXPECT_THAT(actions_, ElementsAre(Action::quit));
  EXPECT_EQ(saved().at("matrix.noise"), "true");
}

TEST_F(OverlayTest, AFailedSaveSaysSoAndDoesNotQuit) {
  file_ = folder_.write("not-a-folder", "") / "lull.toml";
  start();
  use("matrix.noise");
  press(letter('q'));
  use("quit:save");
  finish_jobs();
  EXPECT_THAT(told_, HasSubstr("Not saved"));
  EXPECT_TRUE(actions_.empty());
}

TEST_F(OverlayTest, AFieldEditsCharactersPastesAndTriggersNoShortcut) {
  start();
  reach("matrix.message");
  for (const char c : std::string("qpfs?")) {
    press(letter(c));
    type({c});
  }
  type("アイé");
  press(Key::left);
  press(Key::backspace);
  clipboard_ = "ü\r\n";
  press(letter('v'), true);
  EXPECT_EQ(running("matrix.message"), "qpfs?アüé");
  EXPECT_TRUE(actions_.empty());
  EXPECT_TRUE(has("save"));
}

TEST_F(OverlayTest, TheCursorAndBackspaceTakeACharacterWhole) {
  start();
  reach("matrix.message");
  for (const char* typed : {"👩‍🚀", "🇧🇷", "👋", "🏽", "e\u0301"}) type(typed);
  press(Key::backspace);
  press(Key::left);
  press(Key::backspace);
  type("x");
  EXPECT_EQ(running("matrix.message"), "👩‍🚀x👋🏽");
}

TEST_F(OverlayTest, InHebrewTheArrowsAndThePointerGoByWhatIsSeen) {
  start();
  reach("matrix.message");
  type("אבג");
  press(Key::right);
  type("ד");
  EXPECT_EQ(running("matrix.message"), "אבדג");
  const Rect area = area_of("matrix.message");
  click({area.right() - 20, centre_of(area).y});
  type("ה");
  EXPECT_EQ(running("matrix.message"), "האבדג");
}

TEST_F(OverlayTest, ALimitCountsCharactersAsTheyAreSeen) {
  const auto times = [](int count, std::string_view text) {
    return join(std::vector(count, std::string(text)), "");
  };
  const Setting& text = schema().named("bounce.text");
  EXPECT_NO_THROW(validate(text, times(60, "👩🏽‍❤️‍💋‍👨🏿")));
  EXPECT_THAT([&] { validate(text, times(61, "🇧🇷")); }, is_refused_with("61 characters"));
  EXPECT_THAT([&] { validate(text, "x" + times(1000, "\u0301")); }, is_refused_with("marks"));
}

TEST_F(OverlayTest, LeavingAFieldHandsInItsText) {
  start();
  reach("matrix.glow:typed");
  type("7");
  click(centre_of(area_of("save")));
  finish_jobs();
  EXPECT_EQ(saved().at("matrix.glow"), "7");
}

TEST_F(OverlayTest, AFieldHandsInItsTextEvenIfThePageTurnsBeforeTheNextFrame) {
  start();
  reach("matrix.glow:typed");
  type("7");
  for (const auto type : {Input::Type::pointer_pressed, Input::Type::pointer_released})
    overlay_->handle({.type = type, .position = to_vec2(centre_of(area_of("page")))});
  EXPECT_EQ(running("matrix.glow"), "7");
}

TEST_F(OverlayTest, AMouseEventCostsOneLayout) {
  start();
  for (const auto type : {Input::Type::pointer_moved, Input::Type::pointer_pressed,
                          Input::Type::pointer_released, Input::Type::wheel_turned}) {
    layouts_ = 0;
    overlay_->handle({.type = type, .position = to_vec2(centre_of(area_of("pause")))});
    EXPECT_EQ(layouts_, 1);
  }
}

TEST_F(OverlayTest, TheArrowsGoByRowsAndTheFocusIsNeverLost) {
  start();
  reach("show:bounce");
  press(Key::down);
  EXPECT_EQ(overlay_->ui().focused(), "show:ribbons");
  for (int pages = 0; pages < 3; ++pages) press(Key::tab, true, true);
  use("date");
  press(Key::tab);
  type("Fine");
  EXPECT_EQ(running("caption"), "Fine");

  turn_to(Page::playlist);
  use("add:film");
  use("playlist:0:remove");
  EXPECT_TRUE(has(overlay_->ui().focused()));
}

TEST_F(OverlayTest, ARowWithoutAUseIsLeftOut) {
  start();
  reach("matrix.motion");
  EXPECT_FALSE(has("matrix.wave"));
  use("matrix.motion");
  EXPECT_TRUE(has("matrix.wave"));
}

TEST_F(OverlayTest, AThemeTakesOverFromASwatchAsEveryOverriddenSettingDoes) {
  start();
  use("matrix.color:#ff6fae");
  use("matrix.theme");
  EXPECT_EQ(running("matrix.theme"), "green");
  EXPECT_EQ(running("matrix.color"), "theme");
  undo();
  EXPECT_EQ(running("matrix.color"), "#ff6fae");

  fill("matrix.characters", "abc");
  use("matrix.charset");
  EXPECT_EQ(running("matrix.characters"), "");
  drop(input_file("plain.png"));
  fill("bounce.text", "Hello");
  EXPECT_EQ(running("bounce.image"), "");
}

TEST_F(OverlayTest, TheDialogChoosesAPictureAFolderOrAFontAndTheLoopDoesNotWait) {
  start({{"scene", "bounce"}});
  const auto choose = [&](const std::string& id, const fs::path& file) {
    answer_ = [=] { return file.empty() ? std::nullopt : std::optional(to_text(file)); };
    use(id);
    finish_jobs();
    finish_jobs();
  };
  fill("bounce.text", "Hello");
  choose("bounce.font:choose", folder_.write("font.otf", embedded_file("font/regular")));
  EXPECT_THAT(question_.extensions, testing::Contains("otf"));
  EXPECT_THAT(running("bounce.font"), HasSubstr("font.otf"));
  choose("bounce.image:choose", input_file("plain.png"));
  choose("bounce.image:choose", input_file("cut-short.jpg"));
  EXPECT_THAT(told_, HasSubstr("incomplete"));
  choose("bounce.image:choose", {});
  EXPECT_THAT(running("bounce.image"), HasSubstr("plain.png"));
  fs::copy(input_file("plain.png"), folder_.path);
  choose("bounce.image:folder", folder_.path);
  EXPECT_THAT(question_.extensions, testing::IsEmpty());
  EXPECT_EQ(running("bounce.image"), to_text(folder_.path));

  answer_ = []() -> std::string { throw std::runtime_error("there is no dialog"); };
  use("bounce.image:choose");
  finish_jobs();
  EXPECT_EQ(told_, "There is no dialog");
}

TEST_F(OverlayTest, SaveWaitsForAFileThatIsStillBeingRead) {
  start({{"scene", "bounce"}});
  reach("bounce.image");
  type(to_text(input_file("plain.png")));
  save();
  EXPECT_FALSE(fs::exists(file_));
  finish_jobs();
  EXPECT_THAT(saved()["bounce.image"], HasSubstr("plain.png"));
}

TEST_F(OverlayTest, ACancelledClipLeavesNoFile) {
  start();
  use("export-clip");
  press(Key::enter);
  press(Key::up);
  press(Key::enter);
  finish_jobs();
  EXPECT_EQ(told_, "The clip was cancelled");
  EXPECT_TRUE(has("export-clip") && fs::is_empty(folder_.path));
}

TEST_F(OverlayTest, ADroppedImageBouncesAndARefusedOneLeavesItInPlace) {
  start();
  drop(input_file("plain.png"));
  EXPECT_EQ(composition().scenes().type().name(), "bounce");
  drop(input_file("really-an-svg.png"));
  EXPECT_THAT(told_, HasSubstr("SVG"));
  EXPECT_THAT(running("bounce.image"), HasSubstr("plain.png"));
}

TEST_F(OverlayTest, ADragMovesASliderSidewaysAndThePageUpAndDown) {
  start({}, view_of({1280, 1250}, 1));
  const Point knob = centre_of(area_of("matrix.speed"));
  const auto drag = [&](Point by) {
    point(Input::Type::pointer_pressed, knob);
    point(Input::Type::pointer_moved, knob + by);
    point(Input::Type::pointer_released, knob + by);
  };
  drag({-500, 0});
  EXPECT_EQ(running("matrix.speed"), "0.3");
  drag({0, -100});
  EXPECT_EQ(running("matrix.speed"), "0.3");
  EXPECT_EQ(centre_of(area_of("matrix.speed")).y, knob.y - 100);
  send({.type = Input::Type::wheel_turned, .wheel = 9});
  EXPECT_EQ(centre_of(area_of("matrix.speed")).y, knob.y);
}

TEST_F(OverlayTest, TheStatisticsCopyJsonAndTheCommandLine) {
  start({{"matrix.theme", "amber"}});
  turn_to(Page::more);
  use("copy-json");
  EXPECT_THAT(clipboard_,
              testing::AllOf(HasSubstr("\"painter\": \"cpu\""), HasSubstr("\"profile\"")));
  use("copy-command");
  EXPECT_EQ(
      clipboard_,
      "lull --no-config --scene matrix --seed first --scale 1 --size 640x480 --matrix-theme amber");
}

TEST_F(OverlayTest, EveryTargetIsLargeEnoughAndComesIntoViewWithTheFocus) {
  for (const View& view :
       {view_of({640, 480}, 1), view_of({3840, 2160}, 2), view_of({1280, 720}, 8)}) {
    start({{"scene", "bounce"}, {"playlist", "bounce,film"}}, view);
    const Rect window = rect_at({}, round_to_size(to_vec2(view.pixels()) / overlay_->scale()));
    for (int page = 0; page < 5; ++page) {
      turn_to(static_cast<Page>(page));
      for (std::size_t i = 0; i < controls().size(); ++i) {
        press(Key::tab);
        const Rect area = area_of(overlay_->ui().focused());
        EXPECT_GE(std::min(area.width, area.height), 44) << overlay_->ui().focused();
        EXPECT_EQ(intersection(area, window), area) << overlay_->ui().focused();
      }
    }
  }
}

/// As WCAG defines it.
double contrast(Color a, Color b) {
  return (std::max(luminance(a), luminance(b)) + 0.05) /
         (std::min(luminance(a), luminance(b)) + 0.05);
}

TEST(Theme, EveryInkCanBeReadOnEverySurface) {
  for (const Color surface : {theme::panel, theme::card, theme::control, theme::hovered}) {
    for (const Color ink :
         {theme::text, theme::quiet, theme::accent, theme::pending, theme::danger}) {
      EXPECT_GE(contrast(ink, surface), 4.5);
    }
  }
  EXPECT_GE(contrast(theme::on_accent, theme::accent), 4.5);
}

TEST(Stops, EveryStopOfEverySliderIsValid) {
  for (const Setting* setting : schema().settings()) {
    if (!setting->is_number() && setting->kind != Kind::duration) continue;
    const Stops stops(*setting);
    for (int stop = 0; stop <= stops.last(); ++stop) {
      ASSERT_EQ(stops.nearest(validate(*setting, stops.text(stop))), stop) << setting->name();
    }
  }
}

TEST_F(OverlayTest, FilesThatAreDroppedTogetherAreEachTaken) {
  start({{"scene", "bounce"}});
  const fs::path font = folder_.write("font.otf", embedded_file("font/regular"));
  for (const fs::path& file : {font, input_file("plain.png")})
    send({.type = Input::Type::file_dropped, .text = to_text(file)});
  save();
  finish_jobs();
  EXPECT_THAT(saved(), testing::IsSupersetOf(
                           {testing::Pair("bounce.font", to_text(font)),
                            testing::Pair("bounce.image", to_text(input_file("plain.png")))}));
}

TEST_F(OverlayTest, RevertDropsAFileThatIsStillBeingRead) {
  start({{"scene", "bounce"}});
  fill("bounce.text", "Hello");
  reach("revert");
  send({.type = Input::Type::file_dropped, .text = to_text(input_file("plain.png"))});
  press(Key::enter);
  finish_jobs();
  EXPECT_EQ(running("bounce.image"), "unset");
}

TEST_F(OverlayTest, ItSaysWhenALaterLullWillNotLookLikeThisOne) {
  file_ = folder_.write("lull/lull.toml", "");
  start({{"fps", "30"}});
  save();
  EXPECT_THAT(told_, testing::EndsWith("lull.toml"));
  start({{"scene", "bounce"}});
  save();
  EXPECT_THAT(told_, testing::EndsWith("What flags gave is not saved"));
  settle();
  use("use-as-screensaver");
  EXPECT_THAT(told_, HasSubstr("your usual settings"));
}

using KeyboardInOverlay = OverlayRig;

TEST_F(KeyboardInOverlay, AFieldShowsThePathThatWasEntered) {
  start();
  drop(input_file("plain.png"));
  const std::string path = to_text(input_file("16-bit.png"));
  fill("bounce.image", path);
  EXPECT_EQ(overlay_->ui().typing.edit.text(), path);
  finish_jobs();
  EXPECT_EQ(overlay_->ui().typing.edit.text(), path);
  drop(input_file("plain.bmp"));
  EXPECT_EQ(overlay_->ui().typing.edit.text(), to_text(input_file("plain.bmp")));
}

TEST_F(KeyboardInOverlay, TypingGoesOnAfterASave) {
  start({{"scene", "bounce"}});
  reach("bounce.speed:typed");
  type("30");
  save();
  type("0");
  press(Key::enter);
  EXPECT_EQ(saved().at("bounce.speed"), "30");
  EXPECT_EQ(running("bounce.speed"), "300");
}

TEST_F(KeyboardInOverlay, ItsPlaceIsKeptWhileADialogIsOpen) {
  start();
  use("matrix.theme");
  press(Key::right);
  for (const Key closer : {Key::escape, Key::enter}) {
    type("?");
    press(closer);
    EXPECT_EQ(overlay_->ui().focused(), "matrix.theme");
  }
  overlay_->request_quit();
  press(Key::escape);
  EXPECT_EQ(overlay_->ui().focused(), "matrix.theme");
}

}  // namespace
}  // namespace lull::test
