// What scrolls in the overlay's panel.
#pragma once

#include "app/config/presets.hpp"
#include "app/overlay/preset_keeper.hpp"
#include "app/overlay/switch_rows.hpp"

namespace lull {

void scene_page(Form& form, SwitchRows& switches);
void playlist_page(Form& form, std::span<const PresetInfo> presets);
void clock_page(Form& form);
void more_page(Form& form);

/// How the run is doing, and what its scene says of itself.
void statistics(Form& form);
/// For the pages that work on one look. It says why a playlist or a schedule is not showing.
void tell_what_waits(Form& form);

class PresetsPage {
 public:
  explicit PresetsPage(PresetKeeper& keeper) : keeper_(&keeper) {}

  void add(Form& form, std::span<const PresetInfo> presets);

 private:
  void add_keeping(Form& form, std::span<const PresetInfo> presets);
  void add_own(Form& form, const PresetInfo& preset);
  /// What it throws is shown under the control with that id.
  void attempt(const std::string& id, const std::function<void()>& work);
  void add_error(Form& form, const std::string& id) const;

  PresetKeeper* keeper_;
  std::string new_name_;
  std::string failed_id_;
  std::string error_;
};

}  // namespace lull
