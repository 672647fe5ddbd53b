// The overlay over a real show, with scripted input and no window.
#pragma once

#include "app/overlay/overlay.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {

class OverlayRig : public testing::Test, public OverlayHost {
 public:
  void perform(Action action) override { actions_.push_back(action); }
  void apply(const Settings& settings) override {
    composition_->adapt({composition_->context().view, settings});
  }
  Composition& composition() override { return *composition_; }
  Status status() override { return {.painter = "cpu"}; }
  void tell(const std::string& message) override { told_ = message; }
  void copy(const std::string& text) override { clipboard_ = text; }
  std::string paste() override { return clipboard_; }

 protected:
  /// As Lull would start: from the file, and these flags.
  void start(const Settings& flags = {}, const View& view = view_of({640, 480}, 1)) {
    const Origin origin{file_, saved(), layered({{"seed", "first"}}, flags)};
    composition_ = std::make_unique<Composition>(
        SceneContext{view, layered(origin.saved, origin.given)}, assets_);
    overlay_ = std::make_unique<Overlay>(origin, *this, assets_);
    press(letter('s'));
  }

  Settings saved() const { return read_settings(file_).settings; }
  std::string running(const std::string& name) {
    const auto found = composition().context().settings.find(name);
    return found == composition().context().settings.end() ? "unset" : found->second;
  }

  void press(Key key, bool control = false) {
    overlay_->handle({.type = Input::Type::key_pressed, .key = key, .control = control});
  }
  void type(const std::string& text) {
    overlay_->handle({.type = Input::Type::text_typed, .text = text});
  }
  void drop(const fs::path& file) {
    overlay_->handle({.type = Input::Type::file_dropped, .text = to_text(file)});
  }
  void point(Input::Type type, Point at) {
    overlay_->handle({.type = type, .position = to_vec2(at)});
  }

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
  AssetCache assets_{warnings_};
  std::unique_ptr<Composition> composition_;
  std::unique_ptr<Overlay> overlay_;
  std::vector<Action> actions_;
  std::string told_;
  std::string clipboard_;
};

}  // namespace lull::test
