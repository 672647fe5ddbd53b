#include "app/config/presets.hpp"

#include <set>
#include <utility>

#include "app/art/library/names.hpp"
#include "app/base/embedded.hpp"
#include "app/base/files.hpp"
#include "app/config/lineup.hpp"
#include "app/os/disk.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

/// Returns NAME if the embedded file is "presets/NAME/lull.toml".
std::optional<std::string> preset_name(const EmbeddedFile& candidate) {
  const auto parts = split(candidate.name, '/');
  return parts[0] == "presets" ? std::optional<std::string>(parts[1]) : std::nullopt;
}

/// A preset that names no photos shows those of the settings file.
bool names_no_photos(const Setting& setting, const std::string& value) {
  return setting.kind == Kind::pictures && value.empty();
}

/// A link that leads nowhere counts by where it points, since a disk may be plugged in there later.
bool leads_inside(const fs::path& path, const fs::path& preset) try {
  fs::path reached = path.root_path();
  for (const fs::path& name : path.relative_path()) reached = link_target(reached / name);
  return is_inside(reached, preset);
} catch (const std::exception&) {
  return false;
}

SettingsSource load_folder(const Schema& schema, const fs::path& folder, LinkChecks* checks) {
  LinkChecks own_checks;
  if (checks == nullptr) checks = &own_checks;
  const fs::path file = folder / preset_file_name;
  if (!is_inside(file, folder))
    throw BadInput("{} is a link out of the preset's folder", shown(file));
  SettingsSource source = without_errors(read_settings(schema, file, UnknownKeys::warnings));
  for (const Part& part : std::exchange(source.parts, {})) {
    if (part.kind() == PartKind::hours)
      throw BadInput("{}: a preset sets only how scenes look; remove its [[schedule]]",
                     shown(file));
    source.warnings.push_back(formatted("{}: a preset is one look, so that for {} is left out",
                                        shown(file), printable(title_of(part))));
  }
  for (const auto& [name, value] : source.settings) {
    const Setting& setting = schema.named(name);
    if (setting.personal) {
      throw BadInput("{}: a preset sets only how scenes look; remove this line",
                     source.origins[name]);
    }
    for (const std::string& path : paths_in(setting, value)) {
      if (!checks->stays_inside(to_path(path), folder))
        throw BadInput("{}: a preset reads only files inside its own folder", source.origins[name]);
    }
  }
  std::erase_if(source.settings, [&](const auto& entry) {
    return names_no_photos(schema.named(entry.first), entry.second);
  });
  return source;
}

std::vector<fs::path> preset_folders(const std::optional<fs::path>& home) {
  std::vector<fs::path> folders;
  if (!home) return folders;
  for (const fs::path& folder : list_folder(*home / "presets")) {
    if (!to_text(folder.filename()).starts_with('.')) folders.push_back(folder);
  }
  std::ranges::sort(folders);
  return folders;
}

std::optional<fs::path> folder_named(std::string_view name, std::span<const fs::path> folders) {
  for (const fs::path& folder : folders) {
    if (lower_case(to_text(folder.filename())) == lower_case(name)) return folder;
  }
  return std::nullopt;
}

const EmbeddedFile* built_in_named(std::string_view name) {
  const auto found =
      std::ranges::find(embedded_files(), std::optional(lower_case(name)), preset_name);
  return found == embedded_files().end() ? nullptr : &*found;
}

}  // namespace

std::vector<PresetInfo> list_presets(const Schema& schema, const fs::path& base) {
  std::vector<PresetInfo> presets;
  const auto add = [&](const std::string& name, const SettingsSource& source, bool built_in) {
    const Settings look = whole_look(schema, source.settings);
    presets.push_back(
        {name, list_of(named_in(source.settings).scenes), built_in, look, "", source.warnings});
  };
  std::vector<fs::path> folders = base.empty() ? std::vector<fs::path>() : preset_folders(base);
  for (const fs::path& usual : preset_folders(settings_folder())) {
    if (!folder_named(to_text(usual.filename()), folders)) folders.push_back(usual);
  }
  for (const EmbeddedFile& candidate : embedded_files()) {
    const auto name = preset_name(candidate);
    if (!name || folder_named(*name, folders)) continue;
    // Skip a built-in preset with errors, as when a user's scene has replaced the one it is for.
    const SettingsSource source = parse_settings(schema, candidate.bytes, *name);
    if (source.errors.empty()) add(*name, source, true);
  }
  for (const fs::path& folder : folders) {
    std::error_code unknown;
    if (!fs::exists(fs::symlink_status(folder / preset_file_name, unknown))) continue;
    try {
      add(shown(folder.filename()), load_folder(schema, folder, nullptr), false);
    } catch (const BadInput& error) {
      presets.push_back({.name = shown(folder.filename()), .error = error.what()});
    }
  }
  return presets;
}

std::optional<fs::path> find_preset(std::string_view name_or_folder, const fs::path& base) {
  if (auto folder =
          base.empty() ? std::nullopt : folder_named(name_or_folder, preset_folders(base)))
    return folder;
  if (auto folder = folder_named(name_or_folder, preset_folders(settings_folder()))) return folder;
  std::error_code unknown;
  const fs::path path = resolve(name_or_folder, base);
  if (fs::exists(path / preset_file_name, unknown)) return path;
  if (path.filename() == preset_file_name && fs::exists(path, unknown)) return path.parent_path();
  return std::nullopt;
}

SettingsSource load_preset(const Schema& schema, std::string_view name_or_folder,
                           const fs::path& base, LinkChecks* checks) {
  if (const auto folder = find_preset(name_or_folder, base))
    return load_folder(schema, *folder, checks);
  // Built-in presets come last, so that one added by an update never hides a user's preset.
  if (const EmbeddedFile* file = built_in_named(name_or_folder))
    return without_errors(parse_settings(schema, file->bytes, lower_case(name_or_folder)));
  std::error_code unknown;
  if (const fs::path path = resolve(name_or_folder, base); fs::is_directory(path, unknown))
    return load_folder(schema, path, checks);  // this throws, naming the missing file

  std::vector<std::string> names;
  for (const PresetInfo& preset : list_presets(schema, base)) {
    if (preset.error.empty()) names.push_back(preset.name);
  }
  throw BadInput("there is no preset {}; use a folder with a {} in it, or {}",
                 in_quotes(name_or_folder), preset_file_name, either_of(names));
}

Settings whole_look(const Schema& schema, const Settings& preset) {
  std::set<std::string> its_scenes;
  for (const auto& [name, value] : preset) its_scenes.emplace(schema.named(name).scene());
  its_scenes.erase("");
  if (const auto named = named_in(preset).scenes; !named.empty()) its_scenes = {named.front()};
  return its_scenes.size() == 1 ? whole_look(schema.catalog().named(*its_scenes.begin()), preset)
                                : Settings();
}

Settings whole_look(const SceneType& scene, const Settings& settings) {
  Settings look = with_scene(scene.name());
  for (const Setting& setting : scene.settings.rows()) {
    const std::string value = value_of(setting, settings);
    if (!setting.personal && !names_no_photos(setting, value)) look[setting.name()] = value;
  }
  return look;
}

bool LinkChecks::stays_inside(const fs::path& path, const fs::path& preset) {
  if (!leads_inside(path, preset)) return false;
  std::set<fs::path> entered;
  for (std::vector<fs::path> left{path}; !left.empty();) {
    const auto folder = os::real_path(left.back());
    left.pop_back();
    if (!folder || !entered.insert(*folder).second) continue;
    const Contents& contents = contents_of(*folder);
    for (const fs::path& link : contents.links) {
      std::error_code unknown;
      const std::string name = to_text(link.filename());
      if (fs::is_regular_file(link, unknown) && !library::has_picture_extension(name) &&
          !library::has_clip_extension(name) && !library::has_no_extension(name))
        continue;
      if (!leads_inside(link, preset)) return false;
      left.push_back(link);
    }
    left.insert(left.end(), contents.folders.begin(), contents.folders.end());
  }
  return true;
}

const LinkChecks::Contents& LinkChecks::contents_of(const fs::path& folder) {
  std::error_code error;
  const fs::file_time_type changed = fs::last_write_time(folder, error);
  Contents& contents = listed_[folder];
  if (contents.changed == changed) return contents;
  contents = {};
  os::for_each_visible_entry(folder, [&](std::string_view name, os::EntryType type) {
    if (type == os::EntryType::link) contents.links.push_back(folder / to_path(name));
    if (type == os::EntryType::folder) contents.folders.push_back(folder / to_path(name));
  });
  // Some disks store times in steps of two seconds, so a recent time could hide a later change.
  const auto age = std::chrono::abs(fs::file_time_type::clock::now() - changed);
  if (!error && age > std::chrono::seconds(2)) contents.changed = changed;
  return contents;
}

}  // namespace lull
