// What scrolls in the overlay's panel.
#pragma once

#include "app/config/presets.hpp"
#include "app/overlay/switch_rows.hpp"
#include "app/overlay/thumbnails.hpp"

namespace lull {

/// The key of its thumbnail.
inline std::string scene_tile(const std::string& scene) { return "scene:" + scene; }

void scene_page(Form& form, Thumbnails& thumbnails, SwitchRows& switches);
void general_page(Form& form);
void insight_page(Form& form);

class PresetsPage {
 public:
  /// Reads the list again.
  void refresh(const Schema& schema);
  void add(Form& form, Thumbnails& thumbnails);

 private:
  void add_tiles(Form& form, Thumbnails& thumbnails, bool built_in);
  void add_keeping(Form& form);

  std::vector<PresetInfo> presets_;
  std::string chosen_;
  std::string new_name_;
  std::string refusal_;
};

}  // namespace lull
