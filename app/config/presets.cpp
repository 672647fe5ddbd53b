#include "app/config/presets.hpp"

#include "app/base/embedded.hpp"
#include "app/config/saving.hpp"
#include "app/config/schema.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

constexpr std::string_view file_name = "lull.toml";

/// From "presets/NAME/lull.toml".
std::optional<std::string> preset_name(const EmbeddedFile& candidate) {
  const auto parts = split(candidate.name, '/');
  return parts[0] == "presets" ? std::optional<std::string>(parts[1]) : std::nullopt;
}

Source load_folder(const Schema& schema, const fs::path& folder) {
  const fs::path file = folder / file_name;
  if (!is_inside(file, folder))
    throw BadInput("{} is a link out of the preset's folder", shown(file));
  Source source = without_problems(read_settings(schema, file));
  for (const auto& [name, value] : source.settings) {
    const Setting& setting = schema.named(name);
    if (setting.personal) {
      throw BadInput("{}: a preset sets only how scenes look; remove this line",
                     source.places[name]);
    }
    if (setting.is_file() && !value.empty() && !is_inside(to_path(value), folder)) {
      throw BadInput("{}: a preset reads only files inside its own folder", source.places[name]);
    }
  }
  return source;
}

std::vector<fs::path> users_folders() {
  std::vector<fs::path> folders;
  if (const auto home = settings_folder()) {
    std::error_code none;
    for (const auto& entry : fs::directory_iterator(*home / "presets", none))
      folders.push_back(entry);
  }
  std::ranges::sort(folders);
  return folders;
}

std::optional<fs::path> users_folder_named(std::string_view lower_case_name) {
  for (const fs::path& folder : users_folders()) {
    if (lower_case(to_text(folder.filename())) == lower_case_name) return folder;
  }
  return std::nullopt;
}

fs::path new_folder_for(const Schema& schema, std::string_view name) {
  const auto home = settings_folder();
  if (!home) throw BadInput("there is no folder for presets, because HOME is not set");
  if (name.empty() || name.starts_with('.') ||
      name.find_first_of("/\\:*?\"<>|") != std::string_view::npos) {
    throw BadInput("give the preset a name without / \\ : * ? \" < > | or a leading dot");
  }
  fs::path folder = *home / "presets" / to_path(name);
  const auto is_namesake = [&](const PresetInfo& preset) {
    return lower_case(preset.name) == lower_case(name);
  };
  if (fs::exists(folder) || std::ranges::any_of(list_presets(schema), is_namesake)) {
    throw BadInput("there is already a preset named {}", in_quotes(name));
  }
  return folder;
}

}  // namespace

std::vector<PresetInfo> list_presets(const Schema& schema) {
  const std::string playlist = schema.general().row(&General::scenes).name();
  std::vector<PresetInfo> presets;
  for (const EmbeddedFile& candidate : embedded_files()) {
    if (const auto name = preset_name(candidate); name && !users_folder_named(*name)) {
      presets.push_back(
          {*name, parse_settings(schema, candidate.bytes, *name).settings[playlist], true});
    }
  }
  for (const fs::path& folder : users_folders()) {
    Source source = read_settings(schema, folder / file_name);
    if (source.problems.empty())
      presets.push_back({shown(folder.filename()), source.settings[playlist]});
  }
  return presets;
}

Source load_preset(const Schema& schema, std::string_view name_or_folder) {
  const std::string wanted = lower_case(name_or_folder);
  if (const auto folder = users_folder_named(wanted)) return load_folder(schema, *folder);
  std::error_code unknown;
  const fs::path path = resolve(name_or_folder);
  // The built-in ones come last, so that a new one never takes a name that is in use.
  for (const EmbeddedFile& candidate : embedded_files()) {
    if (preset_name(candidate) == wanted && !fs::exists(path / file_name, unknown))
      return without_problems(parse_settings(schema, candidate.bytes, wanted));
  }
  if (fs::is_directory(path, unknown)) return load_folder(schema, path);
  if (path.filename() == file_name && fs::exists(path, unknown))
    return load_folder(schema, path.parent_path());

  std::vector<std::string> names;
  for (const PresetInfo& preset : list_presets(schema)) names.push_back(preset.name);
  throw BadInput("there is no preset {}; use a folder with a {} in it, or {}",
                 in_quotes(name_or_folder), file_name, either_of(names));
}

fs::path save_preset(const Schema& schema, std::string_view name, const Settings& settings) {
  fs::path folder = new_folder_for(schema, trim(name));

  try {
    make_folders(folder);
    Settings look;
    for (const Setting* setting : schema.settings_in_use(schema.general().read(settings).scenes)) {
      if (setting->personal || setting->kind == Kind::seed) continue;
      std::string& value = look[setting->name()] = value_of(*setting, settings);
      if (!setting->is_file() || value.empty()) continue;
      const fs::path original = to_path(value);
      value = setting->flag().substr(2) + to_text(original.extension());
      fs::copy_file(original, folder / to_path(value));
    }
    write_file(folder / file_name, with_settings(schema, "", look, folder / file_name));
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    throw;
  }
  return folder;
}

}  // namespace lull
