// The settings panel: its tabs, the page under them, and the buttons at its foot.
#pragma once

#include "app/overlay/clip_maker.hpp"
#include "app/overlay/pages.hpp"

namespace lull {

class Panel {
 public:
  enum class Page { scene, presets, playlist, clock, more };
  /// What the user wants that is not the panel's to do.
  enum class Wish { none, close, export_clip };

  Panel(Ui& ui, Workbench& bench, SettingsSaver& saver, ClipMaker& clips, const Switches& switches);

  Wish add(Rect panel);
  /// Once in each turn of the loop. True if it has edited something.
  bool update(bool is_open, Nanos now);
  /// Whether Lull should not end yet.
  bool is_busy() const { return switches_.is_busy() || keeper_.is_copying(); }

  bool is_on_one_look() const { return page_ == Page::scene || page_ == Page::presets; }
  void turn_to(Page page);
  void step_page(int way);
  /// A script or a preset has changed.
  void read_looks_again();
  void take_dropped(const std::string& path) { picker_.take_dropped(path); }

 private:
  void read_presets();
  /// True if the panel should close.
  bool add_tabs(Rect line);
  void add_page(Rect viewport);
  /// True if a clip is wanted.
  bool add_actions(Rect line);
  void add_saving(Rect line);

  Ui& ui_;
  Workbench& bench_;
  Editor& editor_;
  SettingsSaver& saver_;
  ClipMaker& clips_;
  Thumbnails thumbnails_;
  FilePicker picker_;
  PresetKeeper keeper_;
  PresetsPage presets_page_{keeper_};
  std::vector<PresetInfo> presets_;
  SwitchRows switches_;
  Page page_ = Page::scene;
};

}  // namespace lull
