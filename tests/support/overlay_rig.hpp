// The overlay over a real composition, with scripted input and no window.
#pragma once

#include "app/overlay/overlay.hpp"
#include "tests/support/fake_switch.hpp"
#include "tests/support/held_background.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {

class OverlayRig : public testing::Test, public OverlayHost {
 public:
  void perform(Action action) override { actions_.push_back(action); }
  void apply(const Settings& settings) override {
    composition_->adapt(settings_of({composition_->context().view, settings}));
    composition_->scenes().catch_up();
  }
  Composition& composition() override { return *composition_; }
  /// The panel asks once in each layout.
  Status status() override {
    ++layouts_;
    return {.painter = "cpu"};
  }
  void tell(const std::string& message) override { told_ = message; }
  void copy(const std::string& text) override { clipboard_ = text; }
  std::string paste() override { return clipboard_; }

 protected:
  /// As Lull would start: from the file, and these flags.
  void start(const Settings& flags = {}, const View& view = view_of({640, 480}, 1)) {
    saver_->state.idle_s = 300;
    const Origin origin{file_, saved(), layered({{"seed", "first"}}, flags)};
    composition_ = std::make_unique<Composition>(
        settings_of({view, layered(origin.saved, origin.given)}),
        SceneServices{library_->schema().catalog(), assets_, on_the_spot_});
    overlay_ = std::make_unique<Overlay>(*library_, origin, *this, assets_, jobs_,
                                         Switches{saver_, wallpaper_});
    press(letter('s'));
  }

  RunSettings settings_of(const SceneContext& context) const {
    return {library_->schema().general().read(context.settings), context};
  }
  Settings saved() const { return read_settings(library_->schema(), file_).settings; }
  std::string running(const std::string& name) {
    const auto found = composition().context().settings.find(name);
    return found == composition().context().settings.end() ? "unset" : found->second;
  }

  /// With the frame that would follow it.
  void send(const Input& input) {
    overlay_->handle(input);
    overlay_->update({});
    DrawList unseen;
    overlay_->draw(unseen);
  }
  /// Lets all that is in the background finish.
  void settle() {
    do {
      send({.type = Input::Type::key_released});
    } while (jobs_.run_jobs() > 0);
  }
  void press(Key key, bool control = false) {
    send({.type = Input::Type::key_pressed, .key = key, .control = control});
  }
  void type(const std::string& text) { send({.type = Input::Type::text_typed, .text = text}); }
  void drop(const fs::path& file) {
    send({.type = Input::Type::file_dropped, .text = to_text(file)});
  }
  void point(Input::Type type, Point at) { send({.type = type, .position = to_vec2(at)}); }

  const std::vector<Ui::Control>& controls() const { return overlay_->ui().controls(); }
  bool has(const std::string& id) const {
    return std::ranges::count(controls(), id, &Ui::Control::id) > 0;
  }
  Rect area_of(const std::string& id) const {
    return controls()
        .at(std::ranges::find(controls(), id, &Ui::Control::id) - controls().begin())
        .area;
  }

  /// By the Tab key alone.
  void reach(const std::string& id) {
    for (std::size_t i = 0; i <= controls().size() && overlay_->ui().focused() != id; ++i)
      press(Key::tab);
    if (overlay_->ui().focused() != id) throw std::runtime_error("Tab does not reach " + id);
  }
  void use(const std::string& id) {
    reach(id);
    press(Key::enter);
  }
  void fill(const std::string& id, const std::string& text) {
    reach(id);
    press(letter('a'), true);
    type(text);
    press(Key::enter);
  }
  void turn_to(int page) {
    reach("page");
    press(Key::home);
    for (int i = 0; i < page; ++i) press(Key::right);
  }
  void click(Point at) {
    point(Input::Type::pointer_pressed, at);
    point(Input::Type::pointer_released, at);
  }

  ScratchFolder folder_;
  fs::path file_ = folder_.path / "lull.toml";
  Warnings warnings_{nullptr};
  std::unique_ptr<SceneLibrary> library_ = new_library(warnings_, folder_.path / "scenes");
  AssetCache assets_{warnings_};
  InlineBackground on_the_spot_;
  HeldBackground jobs_;
  std::shared_ptr<FakeSwitch> saver_ = std::make_shared<FakeSwitch>();
  std::shared_ptr<FakeSwitch> wallpaper_ = std::make_shared<FakeSwitch>();
  std::unique_ptr<Composition> composition_;
  std::unique_ptr<Overlay> overlay_;
  int layouts_ = 0;
  std::vector<Action> actions_;
  std::string told_;
  std::string clipboard_;
};

}  // namespace lull::test
