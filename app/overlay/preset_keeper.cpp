#include "app/overlay/preset_keeper.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

fs::path folder_of(const std::string& name) {
  const auto folder = find_preset(name, settings_folder().value_or(""));
  if (!folder) throw BadInput("the preset {} has gone", in_quotes(name));
  return *folder;
}

}  // namespace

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

void PresetKeeper::keep(std::string_view name) {
  start_copying(free_preset_folder(editor_->schema(), trim(name)), false);
}

void PresetKeeper::replace(const std::string& name) { start_copying(folder_of(name), true); }

bool PresetKeeper::update() {
  if (!has_arrived(copying_)) return false;
  try {
    host_->tell(finish_copying(copying_.get()));
  } catch (const std::exception& error) {
    host_->tell(std::string("The look was not kept: ") + error.what());
  }
  return true;
}

void PresetKeeper::rename(const std::string& name, std::string_view new_name) {
  const fs::path folder = folder_of(name);
  if (trim(new_name) != name)
    make({{folder, free_preset_folder(editor_->schema(), trim(new_name), folder)}});
}

void PresetKeeper::remove(const std::string& name) {
  const fs::path folder = folder_of(name);
  const bool is_in_use = std::ranges::any_of(editor_->values(), [&](const auto& entry) {
    return path_within(to_path(entry.second), folder).has_value();
  });
  make({{folder, *new_hidden_folder()}});
  host_->tell(with_way_back("Deleted " + name +
                            (is_in_use ? ", with a file that your settings used" : "")));
}

PresetKeeper::HiddenFolder PresetKeeper::new_hidden_folder() {
  return hidden_.emplace_back(new fs::path(hidden_preset_folder()), [](const fs::path* folder) {
    std::error_code ignored;
    fs::remove_all(*folder, ignored);
    delete folder;
  });
}

void PresetKeeper::start_copying(const fs::path& target, bool replaces) {
  if (is_copying()) throw BadInput("the last look is still being copied; try again in a moment");
  const Schema& schema = editor_->schema();
  const SceneType& scene = editor_->scene();
  if (!editor_->is_kept(scene)) editor_->keep(scene.name());
  target_ = target;
  replaces_ = replaces;
  copying_ = background_->run_to_end([&schema, look = whole_look(schema, scene, editor_->values()),
                                      folder = new_hidden_folder(),
                                      replaced = replaces ? target : fs::path()] {
    write_preset(schema, look, *folder, replaced);
    return *folder;
  });
}

std::string PresetKeeper::finish_copying(const fs::path& fresh) {
  if (!replaces_) {
    make({{fresh, target_}});
    const bool has_folder = std::ranges::any_of(
        fs::directory_iterator(target_), [](const auto& entry) { return entry.is_directory(); });
    return "Kept in " + shown(target_) +
           (has_folder ? ". It has its own copy of the pictures, so add new ones there." : "");
  }
  const fs::path old = *new_hidden_folder();
  make_folders(old);
  std::vector<PresetMoves::Move> moves;
  for (const fs::directory_entry& entry : fs::directory_iterator(fresh)) {
    const fs::path name = entry.path().filename();
    if (fs::exists(target_ / name)) moves.push_back({target_ / name, old / name});
    moves.push_back({entry.path(), target_ / name});
  }
  make(std::move(moves));
  return with_way_back(
      fmt::format("Replaced {} with the look on screen", shown(target_.filename())));
}

void PresetKeeper::make(std::vector<PresetMoves::Move> moves) {
  std::vector<fs::path> files;
  for (const auto& file : {editor_->file(), usual_settings_file()}) {
    if (file && std::ranges::count(files, *file) == 0) files.push_back(*file);
  }
  const auto change = std::make_shared<PresetMoves>(std::move(moves), files);
  editor_->change_disk(
      [editor = editor_, change] {
        editor->note_saved(change->make_or_take_back(editor->schema()));
      },
      change->mending_of(editor_->schema(), editor_->values()));
}

}  // namespace lull
