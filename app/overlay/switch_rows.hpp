// The rows of the switches, such as "Use as my screensaver", with their status and their
// times.
#pragma once

#include "app/overlay/rows.hpp"
#include "app/overlay/switch_state.hpp"

namespace lull {

/// A slider and a field for a time that takes effect without Save.
class TimeRow {
 public:
  /// Seconds, or nothing for the setting's `unset` word, such as "never".
  using Time = std::optional<double>;

  TimeRow(std::string id, Setting setting) : id_(std::move(id)), setting_(std::move(setting)) {}

  /// Adds the row, which shows the `present` time until the user chooses another.
  void add(Form& form, Time present);

  bool has_choice() const { return choice_.has_value(); }
  /// Whether the user still holds the slider.
  bool is_moving() const { return is_moving_; }
  /// Returns the time that the user chose, and forgets it. Call this only if `has_choice`.
  Time take_choice();

 private:
  void choose(std::string_view text);

  std::string id_;
  Setting setting_;
  std::optional<Time> choice_;
  bool is_moving_ = false;
  Editor::Error error_;
};

class SwitchRows {
 public:
  SwitchRows(const Switches& switches, const Schema& schema, Background& background);

  void update(bool are_shown, Nanos now);
  /// Whether a change that the user made is still to be carried out, so that Lull should not quit.
  bool is_busy() const {
    return saver_.is_busy() || wallpaper_.is_busy() || kiosk_.is_busy() || lock_screen_.is_busy() ||
           has_new_time() || password_.has_choice();
  }
  void add(Form& form);

 private:
  SwitchState& state_of(Place place) {
    return place == Place::saver ? saver_ : place == Place::wallpaper ? wallpaper_ : kiosk_;
  }
  void add_switch(Form& form, Place place);
  void add_lock_screen(Form& form);
  /// Returns false if there is nothing to ask before the kiosk is turned on.
  bool ask_about_other_monitors(const Workbench& bench, SettingsSaver& saver);
  void turn_on(const Workbench& bench, SettingsSaver& saver, Place place, SwitchState& state);
  /// Whether a new start time is ready to apply. While the screensaver is off, the time waits.
  bool has_new_time() const { return start_.has_choice() && saver_.shows_on(); }
  void add_times(Form& form);
  void add_question(Form& form);
  void add_timeline(Form& form, const SwitchStatus& status);

  SwitchState saver_;
  SwitchState wallpaper_;
  SwitchState kiosk_;
  SwitchState lock_screen_;
  TimeRow start_;
  TimeRow password_;
  /// The switch of the place that the user has selected comes first. Turning a place on selects it
  /// too, but must not move the rows under the pointer.
  std::optional<Place> first_;
  std::optional<Place> selected_;
};

}  // namespace lull
