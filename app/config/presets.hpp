// Finds and loads presets. A preset is a look (a scene and its settings) that can be shared: a
// folder with a lull.toml and the images and fonts that the file names. A preset may come from a
// stranger, so it may set only how scenes look, and may read only files in its own folder.
#pragma once

#include <map>

#include "app/config/settings_file.hpp"

namespace lull {

/// Finds symbolic links that lead out of a preset's folder. It remembers what it has
/// listed, and lists a folder again only after that changes, so that a poll each second stays
/// cheap. Only one thread may use it at a time.
class LinkChecks {
 public:
  /// Whether the path, and all that it leads to if it is a folder, is really inside the preset.
  bool stays_inside(const fs::path& path, const fs::path& preset);

 private:
  struct Contents {
    std::optional<fs::file_time_type> changed;
    std::vector<fs::path> folders;
    std::vector<fs::path> links;
  };

  const Contents& contents_of(const fs::path& folder);

  std::map<fs::path, Contents> listed_;
};

inline constexpr std::string_view preset_file_name = "lull.toml";

struct PresetInfo {
  std::string name;
  std::string scenes{};  ///< the value of `scene` that it sets, if any
  bool built_in = false;
  Settings look{};      ///< the result of `whole_look`
  std::string error{};  ///< why the preset is unusable; if set, `scenes` and `look` are empty
  std::vector<std::string> warnings{};
};

/// Lists the built-in presets, those beside a settings file in the folder `base`, and the user's.
std::vector<PresetInfo> list_presets(const Schema& schema, const fs::path& base = {});

/// Returns the folder of the preset with that name or path, or nothing if it is built in or
/// unknown. For a name from a settings file, `base` is that file's folder, whose presets are
/// searched first.
std::optional<fs::path> find_preset(std::string_view name_or_folder, const fs::path& base = {});

/// Loads the preset that `find_preset` finds, or else a built-in one. Throws BadInput, but an
/// unknown key is only a warning. A caller that loads often should reuse its `checks`.
SettingsSource load_preset(const Schema& schema, std::string_view name_or_folder,
                           const fs::path& base = {}, LinkChecks* checks = nullptr);

/// Returns the preset's first scene with all that scene's settings, using defaults for the gaps. If
/// it names no scene, the preset must have settings for exactly one, or the result is empty.
Settings whole_look(const Schema& schema, const Settings& preset);
/// Returns that scene with all its non-personal settings, whichever scene `settings` names. Folders
/// of photos are left out if there are none, so that the user's own stay.
Settings whole_look(const SceneType& scene, const Settings& settings);

}  // namespace lull
