// The overlay over a real composition, with scripted input and no window.
#pragma once

#include "app/config/loading.hpp"
#include "app/overlay/overlay.hpp"
#include "tests/support/fake_switch.hpp"
#include "tests/support/held_background.hpp"
#include "tests/support/own_home.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {

class OverlayRig : public testing::Test, public OverlayHost {
 public:
  void perform(Action action) override { actions_.push_back(action); }
  void apply(const Configuration& configuration) override {
    composition_->adapt(run_settings_at(library_->schema(), configuration,
                                        now_ + configuration.clock_shift_s, {.view = view_}));
    composition_->scenes().catch_up();
  }
  void reload_scenes() override { composition_->reload(library_->schema()); }
  View view() override { return view_; }
  bool has_ffmpeg() override { return has_ffmpeg_; }
  desktop::FileDialog file_dialog() override {
    return [this](const desktop::FileRequest& question) {
      question_ = question;
      return answer_();
    };
  }
  Composition& composition() override { return *composition_; }
  /// The panel asks once in each layout.
  Status status() override {
    ++layouts_;
    return {};
  }
  std::vector<MonitorInfo> monitors() override { return monitors_; }
  std::time_t calendar_time() override { return now_; }
  void tell(const std::string& message) override { told_ = message; }
  void copy(const std::string& text) override { clipboard_ = text; }
  std::string paste() override { return clipboard_; }

 protected:
  /// As Lull would start: from the file, and these flags.
  void start(const Settings& flags = {}, const View& view = view_of({640, 480}, 1)) {
    saver_->state.idle_s = 300;
    view_ = view;
    const LoadRequest request{.file = file_,
                              .flags = {layered({{"seed", "first"}}, flags), {}, {}},
                              .loads_all_places = true};
    const SettingsOrigin origin{file_,
                                load_configuration(library_->schema(), request).configuration};
    composition_ = std::make_unique<Composition>(
        library_->schema(),
        run_settings_at(library_->schema(), origin.configuration, 0, {.view = view}),
        SceneServices{library_->schema().catalog(), assets_.tools(), inline_background()});
    overlay_ =
        std::make_unique<Overlay>(*library_, origin, *this, assets_, jobs_,
                                  Switches{saver_, wallpaper_, kiosk_, lock_screen_}, trash_);
    press(letter('s'));
  }

  Settings saved() const { return read_settings(library_->schema(), file_).settings; }
  Settings saved_for(const std::string& section) const {
    const Parts parts = read_settings(library_->schema(), file_).parts;
    return find_part(parts, section) == nullptr ? Settings() : find_part(parts, section)->values();
  }
  std::string running(const std::string& name) {
    const Settings all =
        layered(composition().context().settings, composition().scenes().shown_look().settings);
    return all.contains(name) ? all.at(name) : "unset";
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
  void press(Key key, bool control = false, bool shift = false) {
    send({.type = Input::Type::key_pressed, .key = key, .shift = shift, .control = control});
  }
  /// Presses Ctrl+S, and lets the background write the file.
  void save() {
    press(letter('s'), true);
    finish_jobs();
  }
  void undo() { press(letter('z'), true); }
  /// Those that have begun, but not the thumbnails that would follow.
  void finish_jobs() {
    jobs_.run_jobs();
    send({.type = Input::Type::key_released});
  }
  void type(const std::string& text) { send({.type = Input::Type::text_typed, .text = text}); }
  void drop(const fs::path& file) {
    send({.type = Input::Type::file_dropped, .text = to_text(file)});
    finish_jobs();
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

  /// By the Tab key alone, opening folds until it is there.
  void reach(const std::string& id) {
    for (const Ui::Control& control : std::vector(controls())) {
      if (!has(id) && control.id.starts_with("fold:") &&
          !overlay_->ui().unfolded.contains(control.id))
        use(control.id);
    }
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
  void turn_to(Page page) {
    reach("page");
    press(Key::home);
    for (int i = 0; i < static_cast<int>(page); ++i) press(Key::right);
  }
  void click(Point at) {
    point(Input::Type::pointer_pressed, at);
    point(Input::Type::pointer_released, at);
  }

  ScratchFolder folder_;
  const OwnHome home_{folder_.path};
  fs::path file_ = folder_.path / "lull.toml";
  const fs::path trash_folder_ = folder_.path / "Trash";
  desktop::Trash trash_ = [folder = trash_folder_](const fs::path& path) {
    make_folders(folder);
    fs::rename(path, free_name(folder / path.filename()));
  };
  View view_;
  desktop::FileRequest question_{};
  std::function<std::optional<std::string>()> answer_;
  Warnings warnings_{nullptr};
  std::unique_ptr<SceneLibrary> library_ = new_library(warnings_, folder_.path / "scenes");
  Assets assets_{warnings_};
  HeldBackground jobs_;
  std::shared_ptr<FakeSwitch> saver_ = std::make_shared<FakeSwitch>();
  std::shared_ptr<FakeSwitch> wallpaper_ = std::make_shared<FakeSwitch>();
  std::shared_ptr<FakeSwitch> kiosk_ = std::make_shared<FakeSwitch>();
  std::shared_ptr<FakeSwitch> lock_screen_ = std::make_shared<FakeSwitch>();
  std::vector<MonitorInfo> monitors_;
  std::time_t now_ = 0;
  std::unique_ptr<Composition> composition_;
  std::unique_ptr<Overlay> overlay_;
  int layouts_ = 0;
  bool has_ffmpeg_ = true;
  std::vector<Action> actions_;
  std::string told_;
  std::string clipboard_;
};

}  // namespace lull::test
