// Everything that a window's user sees and does beside the scene: the keys, the settings panel and
// the dialogs.
#pragma once

#include "app/overlay/panel.hpp"

namespace lull {

class Overlay {
 public:
  Overlay(SceneLibrary& library, const SettingsOrigin& origin, OverlayHost& host, Assets& assets,
          Background& background, const Switches& switches, desktop::Trash trash);

  void handle(Input input);
  /// Once in each turn of the loop. True if it has something new to show.
  bool update(Nanos now);
  bool is_exporting() const { return clips_.is_busy(); }
  void draw(DrawList& list);

  /// A scene is new in the library, or has changed.
  void follow_library();
  std::vector<std::string> errors_in_file() const;
  /// Runs it for now, and opens the page that offers to keep it.
  void offer_scene(const std::string& scene);

  /// The playlist, or the schedule, takes over again from a scene that was only tried.
  void end_trial();

  void set_open(bool open);
  /// Whether the panel or a dialog is showing.
  bool is_showing() const { return open_ || dialog_ != Dialog::none; }
  /// The scene's scale or 1, whichever is more, but never more than fits the window.
  double scale() const;
  /// What the panel takes at the right, at that scale.
  int covered() const;
  /// Where the whole scene can be seen beside the panel, in device pixels. Nothing if the panel is
  /// closed, or leaves too little.
  std::optional<Rect> room_for_scene() const;

  /// With the edits that still wait for Apply.
  Configuration configuration() const { return editor_.configuration(); }
  /// A button that opens the panel, for those without a keyboard.
  void offer_button(bool offered) { offers_button_ = offered; }

  /// Asks first if there are unsaved changes.
  void request_quit();

  const Ui& ui() const { return ui_; }

 private:
  enum class Dialog { none, help, clip, question };

  Rect window() const;
  /// True if the input was used.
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
  void add_dialog();

  OverlayHost* host_;
  UserFiles files_;
  Editor editor_;
  Workbench bench_;
  SettingsSaver saver_{bench_};
  Ui ui_;
  ClipMaker clips_;
  Panel panel_;
  int files_version_ = 0;  ///< that the panel has read
  DrawList unseen_;        ///< has no canvas: passes that only take input draw into it
  bool is_new_ = true;     ///< the run has yet to hear whether the panel is open
  bool open_ = false;
  bool quitting_ = false;  ///< once what the user has asked for is done
  bool offers_button_ = false;
  Dialog dialog_ = Dialog::none;
  Question question_;
  std::string focus_before_dialog_;
};

}  // namespace lull
