// Saves a look (a scene and its settings) as a preset: a folder with a lull.toml and copied files.
#pragma once

#include "app/config/presets.hpp"

namespace lull {

/// Returns the folder for a new preset of that name. Throws BadInput if the name is not allowed, or
/// is taken by a preset other than the one in the folder `own`.
fs::path free_preset_folder(const Schema& schema, std::string_view name, const fs::path& own = {});

/// Returns the folder of the user's presets. Throws BadInput if the user has no home.
fs::path presets_home();

/// The settings and the files that must be written to save a look as a preset.
struct PresetPlan {
  /// The picture, the folder of pictures or the font that one setting names.
  struct Copy {
    const Setting* setting;
    fs::path original;
    std::vector<fs::path> files;  ///< the original itself, or the pictures and clips in it
  };

  Settings look;  ///< without the settings whose files are in `copies`
  std::vector<Copy> copies{};
  fs::path replaced{};  ///< the folder of the preset to overwrite, if any

  /// Returns the pictures and clips that would be copied.
  std::vector<fs::path> pictures() const;
  void leave_out_pictures();
  /// Whether it would copy any of the user's photos, as opposed to a badge's pictures.
  bool copies_photos() const;
};

/// Works out what to write for `look`, which must come from `whole_look`. `replaced` is the preset
/// to overwrite, if any. This reads folders, so call it in the background.
PresetPlan plan_preset(const Schema& schema, const Settings& look, const fs::path& replaced = {});

/// Writes the preset into a new folder, or throws and leaves nothing. If the plan replaces a
/// preset, the new lull.toml keeps the old one's comments and other keys, and the copies get names
/// that the old preset does not use. Returns how many unusable files were left out.
int write_preset(const Schema& schema, const PresetPlan& plan, const fs::path& folder);

}  // namespace lull
