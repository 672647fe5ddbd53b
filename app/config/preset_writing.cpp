#include "app/config/preset_writing.hpp"

#include "app/base/picture_folder.hpp"
#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

fs::path presets_home() {
  const auto home = settings_folder();
  if (!home) throw BadInput("there is no folder for presets, because HOME is not set");
  return *home / "presets";
}

/// Nothing if it lies elsewhere. It goes by names alone, since the folder may have gone.
std::optional<fs::path> path_within(const fs::path& path, const fs::path& folder) {
  const fs::path within = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return within.empty() || *within.begin() == ".." ? std::nullopt : std::optional(within);
}

void copy_file_or_pictures(const fs::path& from, const fs::path& to) {
  const auto pictures = pictures_in_folder(from);
  make_folders(pictures ? to : to.parent_path());
  if (!pictures) fs::copy_file(from, to, fs::copy_options::skip_existing);
  for (const PictureFile& picture : pictures.value_or(std::vector<PictureFile>()))
    fs::copy_file(to_path(picture.path), to / to_path(picture.path).filename(),
                  fs::copy_options::skip_existing);
}

}  // namespace

fs::path free_preset_folder(const Schema& schema, std::string_view name, const fs::path& own) {
  if (name.empty() || name.starts_with('.') ||
      name.find_first_of("/\\:*?\"<>|") != std::string_view::npos || printable(name) != name) {
    throw BadInput("give the preset a name without / \\ : * ? \" < > | or a leading dot");
  }
  fs::path folder = presets_home() / to_path(name);
  if (lower_case(to_text(own.filename())) == lower_case(name)) return folder;
  // In a playlist, a scene's name stands for the user's own look of it.
  if (schema.catalog().find(lower_case(name)) != nullptr)
    throw BadInput("{} is the name of a scene; choose another", in_quotes(name));
  const auto is_namesake = [&](const PresetInfo& preset) {
    return lower_case(preset.name) == lower_case(name);
  };
  if (fs::exists(folder) || std::ranges::any_of(list_presets(schema), is_namesake))
    throw BadInput("there is already a preset named {}", in_quotes(name));
  return folder;
}

fs::path hidden_preset_folder() { return presets_home() / temporary_name(); }

void write_preset(const Schema& schema, const SceneType& scene, const Settings& settings,
                  const fs::path& folder, const fs::path& replaced) {
  make_folders(folder);
  Settings look = whole_look(
      schema, layered(settings, {{schema.general().row(&General::scenes).name(), scene.name()}}));
  for (auto& [name, value] : look) {
    const Setting& setting = schema.named(name);
    if (!setting.is_file() || value.empty()) continue;
    const fs::path original = to_path(value);
    const fs::path copy = path_within(original, replaced)
                              .value_or(to_path(setting.flag().substr(2)) += original.extension());
    copy_file_or_pictures(original, folder / copy);
    value = replace_all(to_text(copy), "\\", "/");
  }
  write_file(folder / preset_file_name, with_settings(schema, "", look, folder / preset_file_name));
}

Settings PresetMove::mending_of(const Schema& schema, const Settings& settings) const {
  Settings changes;
  for (const auto& [name, value] : settings) {
    const Setting& setting = schema.named(name);
    if (const auto within = setting.is_file() ? path_within(to_path(value), from) : std::nullopt)
      changes[name] = to ? to_text(*to / *within) : "";
    if (setting.kind != Kind::presets) continue;
    std::vector<std::string> entries;
    for (const std::string& entry : items_of(value)) {
      const bool is_it = lower_case(entry) == lower_case(to_text(from.filename())) ||
                         path_within(resolve(entry, from.parent_path().parent_path()), from);
      if (!is_it || to) entries.push_back(is_it ? to_text(to->filename()) : entry);
    }
    if (list_of(entries) != value) changes[name] = list_of(entries);
  }
  return changes;
}

}  // namespace lull
