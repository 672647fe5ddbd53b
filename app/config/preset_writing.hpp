// Makes the folders of the user's presets.
#pragma once

#include "app/config/presets.hpp"

namespace lull {

/// Where a preset of that name would go. Throws BadInput if the name is unfit, or taken by another
/// than the preset in `own`.
fs::path free_preset_folder(const Schema& schema, std::string_view name, const fs::path& own = {});

/// The folder of the user's presets. Throws BadInput if the user has no home.
fs::path presets_home();

/// What it takes to write a look as a preset.
struct PresetPlan {
  /// The picture, the folder of pictures or the font that one setting names.
  struct Copy {
    const Setting* setting;
    fs::path original;
    std::vector<fs::path> files;  ///< the original itself, or those in it that look like pictures
  };

  Settings look;  ///< less the files that must be copied
  std::vector<Copy> copies{};
  fs::path replaced{};  ///< the folder of the preset, if that is there already

  /// The files of the copies, less the fonts.
  std::vector<fs::path> pictures() const;
  void leave_out_pictures();
};

/// For a `whole_look`. It lists folders, so it is for the background.
PresetPlan plan_preset(const Schema& schema, Settings look, const fs::path& replaced = {});

/// Into a new folder, or it throws and leaves nothing. For a preset that is there already, the
/// folder gets its lull.toml with the comments and other keys kept, and copies whose names are free
/// in that preset. Returns how many files it left out because Lull can't use them.
int write_preset(const Schema& schema, const PresetPlan& plan, const fs::path& folder);

}  // namespace lull
