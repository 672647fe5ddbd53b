#include "app/config/preset_writing.hpp"

#include "app/art/assets.hpp"
#include "app/art/image/image.hpp"
#include "app/art/library/names.hpp"
#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

std::vector<fs::path> files_named_by(Assets& assets, const std::string& path, bool takes_clips) {
  const auto listed = assets.library.list(path, PictureOrder::name, takes_clips);
  if (!listed) return {to_path(path)};
  std::vector<fs::path> pictures;
  for (const PictureFile& file : *listed) {
    if (library::has_clip_extension(file.path) || looks_like_an_image(to_path(file.path)))
      pictures.push_back(to_path(file.path));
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
bool is_usable(Assets& assets, const Setting& setting, const fs::path& file) {
  try {
    if (setting.kind == Kind::font) assets.load(setting, to_text(file));
    if (setting.kind == Kind::image) assets.reader.measure({to_text(file), false});
    if (setting.kind == Kind::pictures) assets.reader.facts(to_text(file));
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

/// Numbers the name if any of the folders has it already.
fs::path name_free_in(const fs::path& wanted, std::initializer_list<fs::path> folders) {
  return free_name(wanted, [&](const fs::path& name) {
    return std::ranges::any_of(folders, [&](const fs::path& folder) {
      return !folder.empty() && is_taken(folder / name);
    });
  });
}

int fill_preset(const Schema& schema, const PresetPlan& plan, const fs::path& folder) {
  make_folders(folder);
  Warnings unheard(nullptr);
  Assets assets(unheard);
  Settings look = plan.look;
  int left_out = 0;
  for (const auto& [setting, original, files] : plan.copies) {
    const bool is_folder = fs::is_directory(original);
    // The copy is named after the setting, since the original's name may be private.
    fs::path name = to_path(setting->flag().substr(2));
    // Numbers keep several in the order of their names.
    const auto is_before = [&, own = setting,
                            path = to_text(original)](const PresetPlan::Copy& other) {
      return other.setting == own && comes_before(to_text(other.original), path);
    };
    if (std::ranges::count(plan.copies, setting, &PresetPlan::Copy::setting) > 1)
      name += formatted("-{}", std::ranges::count_if(plan.copies, is_before) + 1);
    if (!is_folder) name += original.extension();
    name = name_free_in(name, {folder, plan.replaced});
    for (const fs::path& file : files) {
      if (is_usable(assets, *setting, file)) {
        make_copy(file,
                  is_folder ? folder / name / path_within(file, original).value() : folder / name);
      } else {
        ++left_out;
      }
    }
    if (!fs::exists(folder / name)) continue;
    std::string& value = look[setting->name()];
    std::vector<std::string> paths = paths_in(*setting, value);
    paths.push_back(to_text(name));
    value = setting->kind == Kind::pictures ? list_of(paths) : paths.back();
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
    if (copy.setting->kind != Kind::font)
      all.insert(all.end(), copy.files.begin(), copy.files.end());
  }
  return all;
}

void PresetPlan::leave_out_pictures() {
  std::erase_if(copies, [](const Copy& copy) { return copy.setting->kind != Kind::font; });
}

bool PresetPlan::copies_photos() const {
  return std::ranges::any_of(copies, [](const Copy& copy) {
    return copy.setting->kind == Kind::pictures && !copy.files.empty();
  });
}

PresetPlan plan_preset(const Schema& schema, const Settings& look, const fs::path& replaced) {
  PresetPlan plan{look, {}, replaced};
  const Settings old =
      replaced.empty() ? Settings() : load_preset(schema, to_text(replaced)).settings;
  Warnings unheard(nullptr);
  Assets assets(unheard);
  for (const Setting* setting : schema.settings()) {
    const std::string value = plan.look.contains(setting->name()) ? plan.look[setting->name()] : "";
    const bool takes_clips =
        setting->kind == Kind::pictures && value_of(schema.named("photos.videos"), look) == "true";
    std::vector<PresetPlan::Copy> copies;
    // Paths in the replaced preset stay, and `with_settings` makes them relative.
    const std::string staying = with_paths(*setting, value, [&](const std::string& path) {
      if (path_within(to_path(path), replaced)) return path;
      copies.push_back({setting, to_path(path), files_named_by(assets, path, takes_clips)});
      return std::string();
    });
    if (copies.empty()) continue;
    plan.look.erase(setting->name());
    if (!staying.empty()) plan.look[setting->name()] = staying;
    const auto is_there_already = [&](const PresetPlan::Copy& copy, const std::string& old_path) {
      return std::ranges::equal(copy.files, files_named_by(assets, old_path, takes_clips),
                                have_same_bytes);
    };
    if (staying.empty() &&
        std::ranges::equal(copies, paths_in(*setting, value_of(*setting, old)), is_there_already))
      continue;
    plan.copies.insert(plan.copies.end(), copies.begin(), copies.end());
    // Clear the replaced preset's value, so that its file is not used if this copy is left out.
    if (old.contains(setting->name())) plan.look[setting->name()] = staying;
  }
  // So it is too for a look that shows the user's Pictures folder.
  for (const auto& [name, value] : old) {
    if (schema.named(name).kind == Kind::pictures && !look.contains(name)) plan.look[name] = "";
  }
  return plan;
}

int write_preset(const Schema& schema, const PresetPlan& plan, const fs::path& folder) {
  return deleting_on_failure(folder, [&] { return fill_preset(schema, plan, folder); });
}

}  // namespace lull
