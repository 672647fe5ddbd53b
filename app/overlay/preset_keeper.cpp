#include "app/overlay/preset_keeper.hpp"

#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

fs::path folder_of(const std::string& name) {
  const auto folder = find_preset(name, settings_folder().value_or(""));
  if (!folder) throw BadInput("the preset {} has gone", in_quotes(name));
  return *folder;
}

/// All of them and then the rest, or nothing.
void move_folders(std::span<const std::pair<fs::path, fs::path>> moves,
                  const std::function<void()>& rest) {
  if (moves.empty()) return rest();
  const auto& [from, to] = moves.front();
  std::error_code error;
  if (fs::exists(to, error) && !fs::equivalent(from, to, error))
    throw BadInput("{} is in the way", shown(to));
  fs::rename(from, to, error);
  if (error) throw BadInput("can't move {}: {}", shown(from), error.message());
  try {
    move_folders(moves.subspan(1), rest);
  } catch (const std::exception&) {
    fs::rename(to, from, error);
    throw;
  }
}

}  // namespace

PresetKeeper::~PresetKeeper() {
  std::error_code ignored;
  for (const fs::path& folder : hidden_) fs::remove_all(folder, ignored);
}

std::string PresetKeeper::suggested_name(std::span<const PresetInfo> presets) const {
  const std::string plain = "My " + editor_->scene().name();
  std::string name = plain;
  const auto is_namesake = [&](const PresetInfo& preset) {
    return lower_case(preset.name) == lower_case(name);
  };
  for (int number = 2; std::ranges::any_of(presets, is_namesake); ++number)
    name = fmt::format("{} {}", plain, number);
  return name;
}

fs::path PresetKeeper::keep(std::string_view name) {
  fs::path folder = free_preset_folder(editor_->schema(), trim(name));
  make({{written_look({}), folder}}, {}, {}, {});
  return folder;
}

void PresetKeeper::replace(const std::string& name) {
  const Schema& schema = editor_->schema();
  const fs::path folder = folder_of(name);
  const fs::path fresh = written_look(folder);
  for (const auto& [setting, path] :
       PresetMove{folder, fresh}.mending_of(schema, saved().settings)) {
    if (schema.named(setting).is_file() && !fs::exists(to_path(path)))
      throw BadInput("your saved settings use a file of {}; press Save first", in_quotes(name));
  }
  make({{folder, new_hidden_folder()}, {fresh, folder}}, {}, {}, {});
}

void PresetKeeper::rename(const std::string& name, std::string_view new_name) {
  const fs::path folder = folder_of(name);
  if (trim(new_name) != name)
    move({folder, free_preset_folder(editor_->schema(), trim(new_name), folder)});
}

void PresetKeeper::remove(const std::string& name) { move({folder_of(name), std::nullopt}); }

fs::path PresetKeeper::written_look(const fs::path& replaced) {
  const SceneType& scene = editor_->scene();
  if (!editor_->is_kept(scene)) editor_->keep(scene.name());
  fs::path folder = new_hidden_folder();
  write_preset(editor_->schema(), scene, editor_->values(), folder, replaced);
  return folder;
}

Source PresetKeeper::saved() const {
  return editor_->file() ? read_settings(editor_->schema(), *editor_->file()) : Source();
}

void PresetKeeper::move(const PresetMove& preset) {
  const Schema& schema = editor_->schema();
  const Source file = saved();
  Settings before;
  Settings after;
  const auto mend = [&](const std::string& prefix, const Settings& settings) {
    for (const auto& [name, value] : preset.mending_of(schema, settings)) {
      before[prefix + name] = settings.at(name);
      after[prefix + name] = value;
    }
  };
  mend("", file.settings);
  for (const ScheduleEntry& hours : file.schedule) mend(hours.section + ".", hours.settings);
  make({{preset.from, preset.to ? *preset.to : new_hidden_folder()}}, before, after,
       preset.mending_of(schema, editor_->values()));
}

void PresetKeeper::make(const Moves& moves, const Settings& saved_before,
                        const Settings& saved_after, const Settings& edits) {
  const auto step = [editor = editor_](const Moves& way, const Settings& saved) {
    return [=] {
      move_folders(way, [&] {
        if (!saved.empty()) save_settings(editor->schema(), editor->file().value(), saved);
      });
      editor->note_saved(saved);
    };
  };
  Moves back(moves.rbegin(), moves.rend());
  for (auto& [from, to] : back) std::swap(from, to);
  editor_->change_disk({step(moves, saved_after), step(back, saved_before)}, edits);
}

}  // namespace lull
