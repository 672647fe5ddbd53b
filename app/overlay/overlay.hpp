// The overlay is the user interface over the scene in Lull's window: the keyboard shortcuts, the
// settings panel and the dialogs.
#pragma once

#include "app/overlay/panel.hpp"

namespace lull {

class Overlay {
 public:
  Overlay(SceneLibrary& library, const SettingsOrigin& origin, OverlayHost& host, Assets& assets,
          Background& background, const Switches& switches, desktop::Trash trash);

  void handle(Input input);
  /// Call it in each iteration of the loop. Returns true if there is something new to draw.
  bool update(Nanos now);
  bool is_exporting() const { return clips_.is_busy(); }
  void draw(DrawList& list);

  /// Call this when a scene was added to the library, or has changed.
  void follow_library();
  std::vector<std::string> errors_in_file() const;
  /// Shows the scene on trial (no setting changes), and opens the page that offers to keep it.
  void offer_scene(const std::string& scene);

  /// Lets the playlist or the schedule take over again from a scene that was on trial.
  void end_trial();

  void set_open(bool open);
  /// Whether the panel or a dialog is showing.
  bool is_asking() const { return dialog_ == Dialog::question; }
  bool is_showing() const { return open_ || dialog_ != Dialog::none; }
  /// The overlay's own scale: the scene's, but at least 1, and less if the panel would not fit.
  double scale() const;
  /// The width that the panel covers at the right, in the overlay's logical pixels.
  int covered() const;
  /// Where the whole scene can be seen beside the panel, in device pixels. Nothing if the panel is
  /// closed, or if it leaves too little room.
  std::optional<Rect> room_for_scene() const;

  /// The size of the screen that is being edited, in logical pixels, if it is not the window's.
  std::optional<Vec2> size_of_scene() const { return panel_.places().size_of_screen(); }
  /// Whether some hours of the schedule are on show.
  bool follows_schedule() const {
    return editor_.applied().hours_at(editor_.previewed_time()) != nullptr;
  }

  /// The configuration for a preview, which includes the edits that still wait for Apply.
  Configuration configuration() const { return editor_.configuration(); }
  /// Shows or hides a button that opens the panel, for users without a keyboard.
  void offer_button(bool offered) { offers_button_ = offered; }

  /// Quits, but asks the user first if there are unsaved changes.
  void request_quit();

  const Ui& ui() const { return ui_; }

 private:
  enum class Dialog { none, help, clip, question };

  Rect window() const;
  /// Lays out and draws all controls once, and gives them the input. True if one of them used it.
  bool pass(DrawList& list, const Input* input);
  void perform(Action action);
  void sync(const std::string& gesture = "");
  void step_page(int way);
  void save();
  void undo_or_redo(Action way);
  void quit();
  void ask(Question question);
  void show_dialog(Dialog dialog);

  void add_button();
  void add_surround(DrawList& list);
  bool is_for_photos(const KeyBinding& binding) const;
  void add_dialog();

  UserFiles files_;
  Editor editor_;
  std::optional<Question> next_question_;
  Workbench bench_;
  SettingsSaver saver_{bench_};
  Ui ui_;
  ClipMaker clips_{bench_};
  Panel panel_;
  int files_version_ = 0;  ///< the `UserFiles::version` that the panel last read
  DrawList unseen_;        ///< has no canvas: passes that only take input draw into it
  bool is_new_ = true;     ///< makes the first `update` sync the editor
  bool open_ = false;
  bool quitting_ = false;  ///< Lull quits as soon as saving and copying have ended
  bool offers_button_ = false;
  Dialog dialog_ = Dialog::none;
  Question question_;
  std::string focus_before_dialog_;
};

}  // namespace lull
