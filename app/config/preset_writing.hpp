// Makes the folders of the user's presets.
#pragma once

#include "app/config/presets.hpp"

namespace lull {

/// Where a preset of that name would go. Throws BadInput if the name is unfit, or taken by another
/// than the preset in `own`.
fs::path free_preset_folder(const Schema& schema, std::string_view name, const fs::path& own = {});

/// A new name among the user's presets that no list shows.
fs::path hidden_preset_folder();

/// Writes a `whole_look` into a new folder, with copies of its files. If it is for a preset that is
/// there already, it holds only what must change in that one, whose comments and other keys stay.
void write_preset(const Schema& schema, Settings look, const fs::path& folder,
                  const fs::path& replaced = {});

}  // namespace lull
