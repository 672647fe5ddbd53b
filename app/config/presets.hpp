// A preset is a look that can be passed on: a folder with a lull.toml and the images and fonts that
// it names. It may come from a stranger, so it sets nothing but looks and reads nothing but itself.
#pragma once

#include "app/config/settings_file.hpp"

namespace lull {

struct PresetInfo {
  std::string name;
  std::string scenes;  ///< the value of `scene` that it sets, if any
  bool built_in = false;
};

/// The built-in presets, then the user's. Those that can't be read are left out.
std::vector<PresetInfo> list_presets(const Schema& schema);

/// By name, or by the path of its folder. Throws BadInput.
Source load_preset(const Schema& schema, std::string_view name_or_folder);

/// Makes one of the user's presets from the look that these settings give, with copies of its
/// files. Returns its folder. Throws BadInput for a name that is unfit or taken.
fs::path save_preset(const Schema& schema, std::string_view name, const Settings& settings);

}  // namespace lull
