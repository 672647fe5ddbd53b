#include "app/config/preset_writing.hpp"

#include "app/base/picture_folder.hpp"
#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

fs::path presets_home() {
  const auto home = settings_folder();
  if (!home) throw BadInput("there is no folder for presets, because HOME is not set");
  return *home / "presets";
}

void copy_file_or_pictures(const fs::path& from, const fs::path& to) {
  const auto pictures = pictures_in_folder(from);
  pictures ? fs::create_directory(to) : fs::copy_file(from, to);
  for (const PictureFile& picture : pictures.value_or(std::vector<PictureFile>()))
    fs::copy_file(to_path(picture.path), to / to_path(picture.path).filename());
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

void write_preset(const Schema& schema, Settings look, const fs::path& folder,
                  const fs::path& replaced) {
  make_folders(folder);
  for (const Setting* setting : schema.settings()) {
    if (!setting->is_file() || !look.contains(setting->name()) || value_of(*setting, look).empty())
      continue;
    const fs::path original = to_path(value_of(*setting, look));
    const auto own = path_within(original, replaced);
    const fs::path copy = own.value_or(to_path(setting->flag().substr(2)) += original.extension());
    if (!own) copy_file_or_pictures(original, folder / copy);
    look[setting->name()] = replace_all(to_text(copy), "\\", "/");
  }
  const fs::path old_file = replaced / preset_file_name;
  const std::string old = replaced.empty() ? "" : read_file(old_file, largest_settings_mb);
  write_file(folder / preset_file_name, with_settings(schema, old, look, old_file));
}

}  // namespace lull
