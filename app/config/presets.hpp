// A preset is a look that can be passed on: a folder with a lull.toml and the images and fonts that
// it names. It may come from a stranger, so it sets nothing but looks and reads nothing but itself.
#pragma once

#include <map>

#include "app/config/settings_file.hpp"

namespace lull {

/// It remembers the folders of pictures that have passed, and lists one again only once a name in
/// it has changed. So asking each second costs the same for any number of pictures. It is for one
/// thread at a time.
class LinkChecks {
 public:
  /// For a folder, each of its pictures must stay inside too.
  bool stays_inside(const fs::path& path, const fs::path& preset);

 private:
  std::map<std::pair<fs::path, fs::path>, fs::file_time_type> passed_;
};

inline constexpr std::string_view preset_file_name = "lull.toml";

struct PresetInfo {
  std::string name;
  std::string scenes{};  ///< the value of `scene` that it sets, if any
  bool built_in = false;
  Settings look{};      ///< as `whole_look`
  std::string error{};  ///< why it can't be used. It then has no scenes and no look
  std::vector<std::string> warnings{};
};

/// The built-in presets, then the user's, and those beside a settings file in the folder `base`.
std::vector<PresetInfo> list_presets(const Schema& schema, const fs::path& base = {});

/// The folder of one that is not built in: among the user's, or at that path. A settings file that
/// names it passes its own folder as `base`, whose presets then come first.
std::optional<fs::path> find_preset(std::string_view name_or_folder, const fs::path& base = {});

/// Found in the same way, or else built in. A key that Lull does not know is only a remark. Throws
/// BadInput. Whoever loads presets again and again passes the same `checks` each time.
SettingsSource load_preset(const Schema& schema, std::string_view name_or_folder,
                           const fs::path& base = {}, LinkChecks* checks = nullptr);

/// Its first scene, its values for that, and defaults for the rest of that scene's look. A preset
/// that names no scene is for the one whose settings it has. Empty if there is no such scene.
Settings whole_look(const Schema& schema, const Settings& preset);
/// The same for that scene, whichever the settings name.
Settings whole_look(const SceneType& scene, const Settings& settings);

}  // namespace lull
