// Makes the folders of the user's presets, and follows one to its new name in a settings file.
#pragma once

#include "app/config/presets.hpp"

namespace lull {

/// Where a preset of that name would go. Throws BadInput if the name is unfit, or taken by another
/// than the preset in `own`.
fs::path free_preset_folder(const Schema& schema, std::string_view name, const fs::path& own = {});

/// A new name among the user's presets that no list shows.
fs::path hidden_preset_folder();

/// Writes the look of one scene into a new folder, with copies of its files. Those from within the
/// folder that it will replace keep their names.
void write_preset(const Schema& schema, const SceneType& scene, const Settings& settings,
                  const fs::path& folder, const fs::path& replaced = {});

/// A preset's folder that gets another name, or none as it is deleted.
struct PresetMove {
  fs::path from;
  std::optional<fs::path> to;

  /// The values that must change so that nothing names it, or a file in it, by its old name.
  Settings mending_of(const Schema& schema, const Settings& settings) const;
};

}  // namespace lull
