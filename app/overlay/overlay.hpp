// Everything that a window's user sees and does beside the scene: the keys, the settings panel and
// the dialogs.
#pragma once

#include "app/overlay/pages.hpp"

namespace lull {

class Overlay {
 public:
  Overlay(const Origin& origin, Desk& desk, Studio& studio);

  void handle(Input input);
  void draw(DrawList& list);

  void set_open(bool open);
  /// Whether the panel or a dialog is showing.
  bool is_showing() const { return open_ || dialog_ != Dialog::none; }
  /// The scene's scale, but never so small that text is lost or so large that the panel is.
  double scale() const;
  /// What the panel takes at the right, at that scale.
  int covered() const;
  /// Whether the next frame would differ, even with the scene paused and no input.
  bool busy() const { return open_ && thumbnails_.waiting(); }

  /// Asks first if there are unsaved changes.
  void request_quit();

  const Ui& ui() const { return ui_; }

 private:
  enum class Page { scene, presets, general, insight };
  enum class Dialog { none, help, quit };

  Rect window() const;
  /// True if the input was used.
  bool pass(DrawList& list, const Input* input);
  void press(const Input& key);
  void show_dialog(Dialog dialog);

  void add_panel(Rect panel);
  void add_tabs(Rect line);
  void add_page(Rect viewport);
  void add_actions(Rect line);
  void add_saving(Rect line);
  void add_dialog();

  Desk* desk_;
  Editor editor_;
  Ui ui_;
  Thumbnails thumbnails_;
  PresetsPage presets_;
  DrawList unseen_;  ///< has no canvas: passes that only take input draw into it
  bool open_ = false;
  Page page_ = Page::scene;
  Dialog dialog_ = Dialog::none;
};

}  // namespace lull
