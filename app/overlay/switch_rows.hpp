// "Use as my screensaver" and "Use as my wallpaper", with what each says of itself.
#pragma once

#include "app/overlay/switch_state.hpp"
#include "app/overlay/time_row.hpp"

namespace lull {

class SwitchRows {
 public:
  SwitchRows(const Switches& switches, const Schema& schema, Background& background);

  void update(bool are_shown, Nanos now);
  /// Whether a wish has yet to come true, so that Lull should not end.
  bool is_busy() const {
    return saver_.is_busy() || wallpaper_.is_busy() || has_new_time() || password_.has_choice();
  }
  void add(Form& form);

 private:
  void add_switch(Form& form, SwitchState& state, const std::string& id, std::string_view label);
  /// A time that is chosen while the switch is off waits for it.
  bool has_new_time() const { return start_.has_choice() && saver_.shows_on(); }
  void add_times(Form& form);
  void add_question(Form& form);
  void add_timeline(Form& form, const SwitchStatus& status);

  SwitchState saver_;
  SwitchState wallpaper_;
  TimeRow start_;
  TimeRow password_;
};

}  // namespace lull
