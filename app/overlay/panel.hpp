// The settings panel: the place that is edited, the tabs, the page under them, and the buttons at
// its foot.
#pragma once

#include "app/overlay/clip_maker.hpp"
#include "app/overlay/pages.hpp"
#include "app/overlay/place_bar.hpp"

namespace lull {

class Panel {
 public:
  static constexpr int page_count = 6;
  /// What the user has just asked for that the panel can't do itself. `add` returns it.
  enum class Wish { none, close, export_clip };

  Panel(Ui& ui, const Workbench& bench, SettingsSaver& saver, ClipMaker& clips,
        const Switches& switches);

  Wish add(Rect panel);
  /// Call it in each iteration of the loop. Returns true if it may have edited a setting.
  bool update(bool is_open, Nanos now);
  /// Whether a preset copy, or a change of a switch, must end before Lull quits.
  bool is_busy() const { return switches_.is_busy() || keeper_.is_copying(); }

  UserLocation location() const;
  const PlaceBar& places() const { return places_; }
  void show_page(Page page);
  void step_page(int way);
  /// Reads the presets and makes the thumbnails again, after a script or a preset has changed.
  void read_looks_again();
  void take_dropped(const std::string& path) { picker_.take_dropped(path); }

 private:
  void read_presets();
  void add_tabs(Rect line);
  void add_page(Rect viewport);
  /// Returns true if the Video button was pressed.
  bool add_actions(Rect line);
  void add_saving(Rect line);

  Ui& ui_;
  Workbench bench_;
  SettingsSaver& saver_;
  ClipMaker& clips_;
  Thumbnails thumbnails_{bench_.files.library(), bench_.background};
  FilePicker picker_{bench_};
  PresetKeeper keeper_{bench_};
  PresetsPage presets_page_{keeper_};
  std::vector<PresetInfo> presets_;
  SwitchRows switches_;
  PlaceBar places_;
  WeekPicture week_;
  Page page_ = Page::scene;
};

}  // namespace lull
