#include "app/config/preset_writing.hpp"

#include "app/art/assets.hpp"
#include "app/art/image/image.hpp"
#include "app/base/picture_folder.hpp"
#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

std::vector<fs::path> files_named_by(const fs::path& path) {
  const auto listed = pictures_in_folder(path);
  if (!listed) return {path};
  std::vector<fs::path> pictures;
  for (const PictureFile& file : *listed) {
    if (looks_like_an_image(to_path(file.path))) pictures.push_back(to_path(file.path));
  }
  return pictures;
}

bool have_same_bytes(const fs::path& one, const fs::path& other) {
  constexpr int largest_mb = 64;
  try {
    return fs::file_size(one) == fs::file_size(other) &&
           read_file(one, largest_mb) == read_file(other, largest_mb);
  } catch (const std::exception&) {
    return false;
  }
}

/// Whether the file is one that the setting would take.
bool is_usable(const Setting& setting, const fs::path& file) {
  Warnings unheard(nullptr);
  try {
    if (setting.kind == Kind::image) measure_image({to_text(file), false}, unheard);
    if (setting.kind == Kind::font) Assets(unheard).load(setting, to_text(file));
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

int fill_preset(const Schema& schema, const PresetPlan& plan, const fs::path& folder) {
  make_folders(folder);
  Settings look = plan.look;
  int left_out = 0;
  for (const auto& [setting, original, files] : plan.copies) {
    const bool is_folder = fs::is_directory(original);
    // The copy is named after the setting, since the original's name may be private.
    fs::path name = to_path(setting->flag().substr(2));
    if (!is_folder) name += original.extension();
    if (!plan.replaced.empty()) name = free_name(plan.replaced / name).filename();
    for (const fs::path& file : files) {
      if (!is_usable(*setting, file)) {
        ++left_out;
        continue;
      }
      make_copy(file, is_folder ? folder / name / file.filename() : folder / name);
      look[setting->name()] = to_text(name);
    }
  }
  const fs::path old_file = plan.replaced / preset_file_name;
  const std::string old = plan.replaced.empty() ? "" : read_file(old_file, largest_settings_mb);
  write_file(folder / preset_file_name, with_settings(schema, old, look, old_file));
  return left_out;
}

}  // namespace

fs::path presets_home() {
  const auto home = settings_folder();
  if (!home) throw BadInput("there is no folder for presets, because HOME is not set");
  return *home / "presets";
}

fs::path free_preset_folder(const Schema& schema, std::string_view name, const fs::path& own) {
  if (name.empty() || name.starts_with('.') ||
      name.find_first_of("/\\:*?\"<>|") != std::string_view::npos || printable(name) != name) {
    throw BadInput("give the preset a name without / \\ : * ? \" < > | or a leading dot");
  }
  fs::path folder = presets_home() / to_path(name);
  if (lower_case(to_text(own.filename())) == lower_case(name)) return folder;
  // A playlist may list scenes as well as presets, so a preset can't have a scene's name.
  if (schema.catalog().find(lower_case(name)) != nullptr)
    throw BadInput("{} is the name of a scene; choose another", in_quotes(name));
  const auto is_namesake = [&](const PresetInfo& preset) {
    return lower_case(preset.name) == lower_case(name);
  };
  if (fs::exists(folder) || std::ranges::any_of(list_presets(schema), is_namesake))
    throw BadInput("there is already a preset named {}", in_quotes(name));
  return folder;
}

std::vector<fs::path> PresetPlan::pictures() const {
  std::vector<fs::path> all;
  for (const Copy& copy : copies) {
    if (copy.setting->kind == Kind::image)
      all.insert(all.end(), copy.files.begin(), copy.files.end());
  }
  return all;
}

void PresetPlan::leave_out_pictures() {
  std::erase_if(copies, [](const Copy& copy) { return copy.setting->kind == Kind::image; });
}

PresetPlan plan_preset(const Schema& schema, Settings look, const fs::path& replaced) {
  PresetPlan plan{std::move(look), {}, replaced};
  const Settings old =
      replaced.empty() ? Settings() : load_preset(schema, to_text(replaced)).settings;
  for (const Setting* setting : schema.settings()) {
    const auto value = plan.look.find(setting->name());
    if (!setting->is_file() || value == plan.look.end() || value->second.empty()) continue;
    const fs::path original = to_path(value->second);
    if (path_within(original, replaced)) continue;  // `with_settings` makes that path relative
    plan.look.erase(value);
    std::vector<fs::path> files = files_named_by(original);
    const bool has_them_already = std::ranges::equal(
        files, files_named_by(to_path(value_of(*setting, old))), have_same_bytes);
    if (has_them_already) continue;
    plan.copies.push_back({setting, original, std::move(files)});
    // Clear the replaced preset's value, so that its file is not used if this copy is left out.
    if (old.contains(setting->name())) plan.look[setting->name()] = "";
  }
  return plan;
}

int write_preset(const Schema& schema, const PresetPlan& plan, const fs::path& folder) {
  return deleting_on_failure(folder, [&] { return fill_preset(schema, plan, folder); });
}

}  // namespace lull
