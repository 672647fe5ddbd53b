// The top of the settings panel, where the user chooses the place and the monitor to edit.
#pragma once

#include "app/overlay/editor.hpp"
#include "app/switches/switch.hpp"

namespace lull {

class PlaceBar {
 public:
  PlaceBar(const Workbench& bench, const Switches& switches);

  /// Looks for monitors that have come or gone.
  void update(Nanos now);
  /// The names of the monitors that are there, and then of the others that the settings name.
  std::vector<std::string> monitor_names() const;
  /// The size of the selected screen in logical pixels, if it differs from the window's.
  std::optional<Vec2> size_of_screen() const;

  /// Cuts its room off the top of `panel`. Returns true if the close button was pressed.
  bool add(Ui& ui, Rect& panel);

 private:
  std::string what_is_edited() const;
  void add_places(Ui& ui, Rect line);
  void add_monitors(Ui& ui, Rect line, const std::vector<std::string>& names);

  Workbench bench_;
  std::vector<std::optional<Place>> places_;
  std::vector<MonitorInfo> monitors_ = bench_.host.monitors();
  Nanos next_poll_{};
};

}  // namespace lull
