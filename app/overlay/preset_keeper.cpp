#include "app/overlay/preset_keeper.hpp"

#include "app/art/library/names.hpp"
#include "app/overlay/scene_keeping.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

/// Returns "3 pictures and 1 video".
std::string counted(const std::vector<fs::path>& files) {
  const auto clips = std::ranges::count_if(
      files, [](const fs::path& file) { return library::has_clip_extension(to_text(file)); });
  std::vector<std::string> parts;
  for (const auto& [count, word] :
       {std::pair(std::ssize(files) - clips, "picture"), std::pair(clips, "video")}) {
    if (count > 0) parts.push_back(formatted("{} {}{}", count, word, count == 1 ? "" : "s"));
  }
  return join(parts, " and ");
}

fs::path folder_of(const std::string& name) {
  const auto folder = find_preset(name, settings_folder().value_or(""));
  if (!folder) throw BadInput("the preset {} has gone", in_quotes(name));
  return *folder;
}

FolderMoves::Place as_preset(const fs::path& folder) {
  return {folder, to_text(folder.filename())};
}

std::uintmax_t bytes_in(std::span<const fs::path> files) {
  std::uintmax_t bytes = 0;
  for (const fs::path& file : files) {
    std::error_code gone;
    const std::uintmax_t size = fs::file_size(file, gone);
    if (!gone) bytes += size;
  }
  return bytes;
}

std::string what_was_left_out(int files) {
  if (files == 0) return "";
  return formatted(". Lull can't use {} of its files, and left {} out", files,
                   files == 1 ? "that" : "those");
}

/// Whether one of the settings names the path, something in it, or a folder around it.
bool is_used_by(const Schema& schema, const Settings& settings, const fs::path& path) {
  return std::ranges::any_of(settings, [&](const auto& entry) {
    const Setting& setting = schema.named(entry.first);
    return std::ranges::any_of(paths_in(setting, entry.second), [&](const std::string& named) {
      return path_within(to_path(named), path) || path_within(path, to_path(named));
    });
  });
}

bool is_used_by(const Schema& schema, const Settings& top, const Parts& parts,
                const fs::path& path) {
  return is_used_by(schema, top, path) || std::ranges::any_of(parts, [&](const Part& part) {
           return is_used_by(schema, part.values(), path);
         });
}

/// The preset's own files that its settings named `before`, and that its new `look` does not use.
std::vector<fs::path> files_no_longer_used(const Schema& schema, const Settings& before,
                                           const Settings& look, const fs::path& preset) {
  std::vector<fs::path> files;
  for (const auto& [name, value] : before) {
    for (const std::string& path : paths_in(schema.named(name), value)) {
      const fs::path file = to_path(path);
      const bool is_own = path_within(file, preset).value_or(".") != ".";
      if (is_own && fs::exists(file) && !is_used_by(schema, look, file) &&
          std::ranges::count(files, file) == 0)
        files.push_back(file);
    }
  }
  return files;
}

}  // namespace

std::string PresetKeeper::suggested_name(std::span<const PresetInfo> presets) const {
  const std::string plain = "My " + bench_.editor.chooser().scene().name();
  std::string name = plain;
  const auto is_namesake = [&](const PresetInfo& preset) {
    return lower_case(preset.name) == lower_case(name);
  };
  for (int number = 2; std::ranges::any_of(presets, is_namesake); ++number)
    name = formatted("{} {}", plain, number);
  return name;
}

void PresetKeeper::keep(std::string_view name) {
  start(free_preset_folder(bench_.editor.schema(), trim(name)), false);
}

void PresetKeeper::replace(const std::string& name) { start(folder_of(name), true); }

bool PresetKeeper::update() {
  if (!copying_.is_done()) return false;
  try {
    const Work work = copying_.take();
    if (!work.is_written) {
      ask_before_copying(work);
    } else {
      work.plan.replaced.empty() ? finish_keeping(work) : finish_replacing(work);
    }
  } catch (const std::exception& error) {
    bench_.host.tell(std::string("The look was not kept: ") + error.what());
  }
  return true;
}

void PresetKeeper::rename(const std::string& name, std::string_view new_name) {
  const fs::path folder = folder_of(name);
  if (trim(new_name) == name) return;
  make({{as_preset(folder),
         as_preset(free_preset_folder(bench_.editor.schema(), trim(new_name), folder))}});
}

void PresetKeeper::remove(const std::string& name) {
  const fs::path folder = folder_of(name);
  const Configuration all = bench_.editor.draft().whole();
  const bool is_in_use = is_used_by(bench_.editor.schema(), all.settings(), all.parts, folder);
  make({{as_preset(folder), {place_in_bin(name)}}});
  bench_.host.tell(with_undo_hint("Deleted " + name +
                                  (is_in_use ? ", with a file that your settings used" : "")));
}

/// Starts to write a preset. A scene that runs from another folder is first copied to the user's
/// scenes, so that the preset still finds it the next time that Lull starts.
void PresetKeeper::start(const fs::path& target, bool replaces) {
  if (is_copying()) throw BadInput("the last look is still being copied; try again in a moment");
  const std::string scene = bench_.editor.chooser().scene().name();
  const auto go_on = [=, this] { plan_and_write(target, replaces); };
  if (would_replace_scene(bench_.files.library(), scene))
    return ask_before_replacing(bench_, scene, "Leave mine", go_on, go_on);
  keep_scene(bench_, scene);
  go_on();
}

void PresetKeeper::plan_and_write(const fs::path& target, bool replaces) {
  const Schema& schema = bench_.editor.schema();
  // The job holds the bin, so that closing the window does not empty it while the job writes there.
  copying_ = bench_.background.run_to_end(
      [&schema, bin = bench_.files.bin(), replaces, look = bench_.editor.look_on_show(),
       work = Work{target, place_in_bin(to_text(target.filename()))}]() mutable {
        work.plan = plan_preset(schema, look, replaces ? work.target : fs::path());
        const std::vector<fs::path> pictures = work.plan.pictures();
        work.picture_bytes = bytes_in(pictures);
        // Photos, and more than a few other pictures, are copied only once the user has agreed.
        work.is_written =
            !work.plan.copies_photos() && pictures.size() <= 5 && work.picture_bytes <= 50'000'000;
        if (work.is_written) work.files_left_out = write_preset(schema, work.plan, work.fresh);
        return work;
      });
}

void PresetKeeper::ask_before_copying(const Work& work) {
  Work without = work;
  without.plan.leave_out_pictures();
  bench_.question = {
      formatted("Copy {}?", counted(work.plan.pictures())),
      formatted("The copies take {} MB, and anyone you pass the preset on to will have them. Or "
                "keep the rest of the look, and leave the files where they are.",
                std::max<std::uintmax_t>(1, (work.picture_bytes + 500'000) / 1'000'000)),
      {{"pictures:cancel", "Cancel"},
       {"pictures:copy", "Copy", [this, work] { write(work); }},
       {"pictures:leave", "Leave out", [this, without] { write(without); }}},
      2};
}

void PresetKeeper::write(Work work) {
  copying_ =
      bench_.background.run_to_end([&schema = bench_.editor.schema(), bin = bench_.files.bin(),
                                    work = std::move(work)]() mutable {
        work.files_left_out = write_preset(schema, work.plan, work.fresh);
        work.is_written = true;
        return work;
      });
}

void PresetKeeper::finish_keeping(const Work& work) {
  const bool has_folder = std::ranges::any_of(
      fs::directory_iterator(work.fresh), [](const auto& entry) { return entry.is_directory(); });
  deleting_on_failure(work.fresh, [&] { make({{{work.fresh}, as_preset(work.target)}}); });
  bench_.host.tell(
      "Kept in " + shown(work.target) + what_was_left_out(work.files_left_out) +
      (has_folder ? ". It has its own copy of the pictures, so add new ones there." : ""));
}

void PresetKeeper::finish_replacing(const Work& work) {
  const Schema& schema = bench_.editor.schema();
  const Settings before = load_preset(schema, to_text(work.target)).settings;
  deleting_on_failure(work.fresh, [&] { make(moves_into(work.target, work.fresh)); });
  bench_.host.tell(with_undo_hint(formatted("Replaced {} with the look on screen{}",
                                            shown(work.target.filename()),
                                            what_was_left_out(work.files_left_out))));
  const Settings look = whole_look(schema, load_preset(schema, to_text(work.target)).settings);
  offer_to_remove(work.target, files_no_longer_used(schema, before, look, work.target));
}

void PresetKeeper::offer_to_remove(const fs::path& preset, const std::vector<fs::path>& files) {
  if (files.empty()) return;
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const fs::path& file : files) names.push_back(shown(file.filename()));
  const bool is_saved =
      std::ranges::any_of(bench_.files.all_settings_files(), [&](const fs::path& path) {
        const SettingsSource saved = read_settings(bench_.editor.schema(), path);
        return std::ranges::any_of(files, [&](const fs::path& file) {
          return is_used_by(bench_.editor.schema(), saved.settings, saved.parts, file);
        });
      });
  bench_.question = {
      "Remove its old files?",
      formatted("{} still holds files that only its old look used: {}. Anyone you pass it on to "
                "would get them. {}Removed files go to the trash.",
                shown(preset.filename()), join(names, ", "),
                is_saved ? "Your saved settings use them too, and would lose them. " : ""),
      {{"old-files:keep", "Keep them"},
       {"old-files:remove", "Remove them", [=, this] { remove_files(preset, files); }}}};
}

void PresetKeeper::remove_files(const fs::path& preset, const std::vector<fs::path>& files) {
  const Schema& schema = bench_.editor.schema();
  const std::string name = to_text(preset.filename());
  const fs::path removed = place_in_bin("Old files of " + name);
  make_folders(removed);
  std::vector<FolderMoves::Move> removals;
  removals.reserve(files.size());
  for (const fs::path& file : files) removals.push_back({{file}, {removed / file.filename()}});

  // The preset's settings file is written again, without the removed files.
  const fs::path fresh = place_in_bin(name);
  const Settings cleared =
      FolderMoves(removals, {}).mending_of(schema, load_preset(schema, to_text(preset)).settings);
  write_preset(schema, {cleared, {}, preset}, fresh);
  std::vector<FolderMoves::Move> moves = moves_into(preset, fresh);
  moves.insert(moves.end(), removals.begin(), removals.end());
  make(std::move(moves));
  bench_.host.tell(with_undo_hint("Removed the old files of " + name));
}

/// The moves that put the files of `fresh` into the preset's folder. Only lull.toml is replaced; if
/// any other file exists there already, the moves fail.
std::vector<FolderMoves::Move> PresetKeeper::moves_into(const fs::path& preset,
                                                        const fs::path& fresh) const {
  const fs::path old = place_in_bin("Old look of " + to_text(preset.filename()));
  make_folders(old);
  std::vector<FolderMoves::Move> moves{{{preset / preset_file_name}, {old / preset_file_name}}};
  for (const fs::directory_entry& entry : fs::directory_iterator(fresh))
    moves.push_back({{entry.path()}, {preset / entry.path().filename()}});
  return moves;
}

fs::path PresetKeeper::place_in_bin(const std::string& name) const {
  return bench_.files.bin()->new_place(presets_home(), to_path(name));
}

void PresetKeeper::make(std::vector<FolderMoves::Move> moves) {
  const auto change =
      std::make_shared<FolderMoves>(std::move(moves), bench_.files.all_settings_files());
  bench_.editor.change_disk(
      [editor = &bench_.editor, change] {
        editor->follow_files(change->make_or_take_back(editor->schema()));
      },
      [&](const Settings& settings) {
        return change->mending_of(bench_.editor.schema(), settings);
      });
}

}  // namespace lull
