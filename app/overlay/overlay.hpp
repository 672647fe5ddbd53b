// Everything that a window's user sees and does beside the scene: the keys, the settings panel and
// the dialogs.
#pragma once

#include "app/overlay/clip_maker.hpp"
#include "app/overlay/pages.hpp"

namespace lull {

class Overlay {
 public:
  Overlay(SceneLibrary& library, const Origin& origin, OverlayHost& host, AssetCache& assets,
          Background& background, const Switches& switches);

  void handle(Input input);
  /// Once in each turn of the loop. True if it has something new to show.
  bool update(Nanos now);
  bool is_exporting() const { return clips_.is_busy(); }
  void draw(DrawList& list);

  /// A scene is new in the library, or has changed.
  void follow_library();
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
  enum class Page { scene, presets, playlist, clock, more };
  enum class Dialog { none, help, clip, quit };

  Rect window() const;
  /// True if the input was used.
  bool pass(DrawList& list, const Input* input);
  void perform(Action action);
  void sync(const std::string& gesture = "");
  void read_presets();
  void step_page(int way);
  void turn_to(Page page);
  void save();
  void travel(Action way);
  void quit();
  void show_dialog(Dialog dialog);

  void add_button();
  void add_surround(DrawList& list);
  void add_progress(Rect card, int radius);
  void add_panel(Rect panel);
  void add_tabs(Rect line);
  void add_page(Rect viewport);
  void add_actions(Rect line);
  void add_saving(Rect line);
  void add_dialog();

  OverlayHost* host_;
  Editor editor_;
  Ui ui_;
  Thumbnails thumbnails_;
  FilePicker picker_;
  ClipMaker clips_;
  PresetKeeper keeper_;
  PresetsPage presets_page_{keeper_};
  std::vector<PresetInfo> presets_;
  int preset_changes_ = 0;  ///< as of that list
  SwitchRows switches_;
  DrawList unseen_;     ///< has no canvas: passes that only take input draw into it
  bool is_new_ = true;  ///< the run has yet to hear whether the panel is open
  bool open_ = false;
  bool quitting_ = false;  ///< once the switches have done as they were told
  bool offers_button_ = false;
  Page page_ = Page::scene;
  Dialog dialog_ = Dialog::none;
};

}  // namespace lull
