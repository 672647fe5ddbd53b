// "Use as my screensaver" and "Use as my wallpaper", with what each says of itself.
#pragma once

#include "app/overlay/rows.hpp"
#include "app/overlay/switch_state.hpp"

namespace lull {

class SwitchRows {
 public:
  SwitchRows(const Switches& switches, Background& background)
      : saver_(switches.saver, background), wallpaper_(switches.wallpaper, background) {}

  void update(bool are_shown, Nanos now);
  /// Whether a wish has yet to come true, so that Lull should not end.
  bool is_busy() const { return saver_.wish() || wallpaper_.wish() || has_new_time(); }
  void add(Form& form);

 private:
  void add_switch(Form& form, SwitchState& state, const std::string& id, std::string_view label);
  bool has_new_time() const { return chosen_idle_s_ && saver_.shows_on(); }
  void add_time(Form& form);
  void choose_time(std::string_view text);

  SwitchState saver_;
  SwitchState wallpaper_;
  std::optional<double> chosen_idle_s_;  ///< until the switch has it
  bool time_is_moving_ = false;
  Editor::Refusal refused_time_;
};

}  // namespace lull
