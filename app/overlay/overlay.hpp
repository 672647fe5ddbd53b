// Everything that a window's user sees and does beside the scene: the keys, the settings panel and
// the dialogs.
#pragma once

#include "app/overlay/pages.hpp"

namespace lull {

class Overlay {
 public:
  Overlay(SceneLibrary& library, const Origin& origin, OverlayHost& host, AssetCache& assets,
          Background& background, const Switches& switches);

  void handle(Input input);
  /// Once in each turn of the loop.
  void update(Nanos now);
  void draw(DrawList& list);

  /// The scene of that name is new in the library, or has changed.
  void follow_library(const std::string& scene);
  /// Runs it for now, and opens the page that offers to keep it.
  void offer_scene(const std::string& scene);

  void set_open(bool open);
  /// Whether the panel or a dialog is showing.
  bool is_showing() const { return open_ || dialog_ != Dialog::none; }
  /// The scene's scale or 1, whichever is more, but never more than fits the window.
  double scale() const;
  /// What the panel takes at the right, at that scale.
  int covered() const;

  /// Whether the scene's own settings are showing, so that it should stay.
  bool holds_scene() const { return open_ && page_ == Page::scene; }
  /// With the edits that still wait for Apply.
  const Settings& shown_settings() const { return editor_.values(); }
  /// A button that opens the panel, for those without a keyboard.
  void offer_button(bool offered) { offers_button_ = offered; }

  /// Asks first if there are unsaved changes.
  void request_quit();

  const Ui& ui() const { return ui_; }

 private:
  enum class Page { scene, presets, general, insight };
  enum class Dialog { none, help, quit };

  Rect window() const;
  /// True if the input was used.
  bool pass(DrawList& list, const Input* input);
  void perform(Action action);
  void quit();
  void show_dialog(Dialog dialog);

  void add_button();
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
  PresetsPage presets_;
  SwitchRows switches_;
  DrawList unseen_;  ///< has no canvas: passes that only take input draw into it
  bool open_ = false;
  bool quitting_ = false;  ///< once the switches have done as they were told
  bool offers_button_ = false;
  Page page_ = Page::scene;
  Dialog dialog_ = Dialog::none;
};

}  // namespace lull
