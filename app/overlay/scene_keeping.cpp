#include "app/overlay/scene_keeping.hpp"

#include "app/config/folder_moves.hpp"
#include "app/config/presets.hpp"
#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

std::optional<fs::path> kept_folder_of(const SceneLibrary& library, const std::string& name) {
  for (const script::Folder& folder : script::folders_in(library.home().value_or(""))) {
    if (folder.name() == name) return folder.path();
  }
  return std::nullopt;
}

/// Throws if a preset shows the scene. Removing it would break the preset, and kiosks that use it.
void check_that_no_preset_shows(const Workbench& bench, const std::string& scene) {
  for (const PresetInfo& preset : list_presets(
           bench.editor.schema(), bench.files.settings_file().value_or("").parent_path())) {
    if (std::ranges::count(items_of(preset.scenes), scene) > 0)
      throw BadInput("the preset {} shows this scene; delete or replace that first",
                     in_quotes(preset.name));
  }
}

/// Moves a scene's folders and updates the library. A second `make_or_take_back` undoes both.
class SceneChange {
 public:
  /// After the change the library has `next` under that name. Without `next`, the scene is removed.
  SceneChange(const Workbench& bench, std::string name, std::optional<script::Snapshot> next,
              std::vector<FolderMoves::Move> moves)
      : bench_(bench),
        name_(std::move(name)),
        next_(std::move(next)),
        moves_(std::move(moves), bench.files.all_settings_files()) {}

  const FolderMoves& moves() const { return moves_; }

  void make_or_take_back() {
    SceneLibrary& library = bench_.files.library();
    const Schema& before = library.schema();
    const bool removes = !next_;
    bench_.editor.reload_scenes();
    next_ = library.exchange(name_, std::move(next_));
    Settings saved;
    try {
      // The settings file's lines for this scene can be read only with a schema that has the scene.
      saved = moves_.make_or_take_back(removes ? before : library.schema());
    } catch (const std::exception&) {
      next_ = library.exchange(name_, std::move(next_));
      bench_.editor.follow_files();
      throw;
    }
    set_settings_aside(removes);
    bench_.editor.follow_files(saved);
  }

 private:
  void set_settings_aside(bool is_aside) const {
    try {
      if (const auto& file = bench_.files.settings_file())
        set_section_aside(*file, std::string(script_heading) + name_, is_aside);
    } catch (const std::exception& error) {
      bench_.host.tell(std::string("Its settings were left as they are: ") + error.what());
    }
  }

  Workbench bench_;
  std::string name_;
  std::optional<script::Snapshot> next_;
  FolderMoves moves_;
};

}  // namespace

bool would_replace_scene(const SceneLibrary& library, const std::string& name) {
  return !library.is_permanent(name) && kept_folder_of(library, name);
}

void keep_scene(const Workbench& bench, const std::string& name) {
  const SceneLibrary& library = bench.files.library();
  if (library.is_permanent(name)) return;
  if (!library.home()) throw BadInput("there is no folder for scenes, because HOME is not set");
  const fs::path& home = *library.home();
  const script::Snapshot original = *library.users_script(name);
  const std::optional<fs::path> old = kept_folder_of(library, name);
  const fs::path target = old.value_or(home / to_path(name));
  const fs::path copy = bench.files.bin()->new_place(home, target.filename());
  original.folder.copy_to(copy);

  std::vector<FolderMoves::Move> moves;
  if (old) moves.push_back({{*old}, {bench.files.bin()->new_place(home, old->filename())}});
  // If a built-in scene has the same name, undo need not remove that name from the settings.
  moves.push_back({{copy}, {target, library.has_built_in(name) ? "" : name}, true});
  const auto change = std::make_shared<SceneChange>(
      bench, name, script::for_copy_in(script::Folder(target), original), std::move(moves));
  deleting_on_failure(copy,
                      [&] { bench.editor.change_disk([change] { change->make_or_take_back(); }); });
  bench.host.tell(old ? with_undo_hint("Replaced the scene in " + shown(target))
                      : "Added as " + shown(target) + ". Lull follows that copy from now on");
}

void remove_scene(const Workbench& bench, const std::string& name) {
  const SceneLibrary& library = bench.files.library();
  if (!library.has_built_in(name)) check_that_no_preset_shows(bench, name);
  const script::Snapshot script = *library.users_script(name);
  const fs::path& folder = script.folder.path();
  const FolderMoves::Move move{
      {folder, library.has_built_in(name) ? "" : name},
      {bench.files.bin()->new_place(folder.parent_path(), folder.filename())},
      true};
  const auto change = std::make_shared<SceneChange>(bench, name, std::nullopt, std::vector{move});
  const auto mender = [&](const Settings& settings) {
    Settings edits = change->moves().mending_of(bench.editor.schema(), settings);
    // If the removed scene was the only one chosen, go back to the scene in the settings file.
    if (named_in(settings).scenes == std::vector{name}) edits.erase(scene_key);
    return edits;
  };
  bench.editor.change_disk([change] { change->make_or_take_back(); }, mender);
  bench.host.tell(with_undo_hint("Removed " + script.type.title));
}

void ask_before_replacing(const Workbench& bench, const std::string& name,
                          std::string label_without, std::function<void()> without_replacing,
                          std::function<void()> after_replacing) {
  const auto replace = [bench, name, go_on = std::move(after_replacing)] {
    keep_scene(bench, name);
    go_on();
  };
  bench.question = {
      formatted("Replace your {}?", bench.editor.schema().catalog().named(name).title),
      "This scene runs from another folder than your own of that name. Next time, Lull shows "
      "your own unless you replace it.",
      {{"scene:cancel", "Cancel"},
       {"scene:leave", std::move(label_without), std::move(without_replacing)},
       {"scene:replace", "Replace", replace}}};
}

}  // namespace lull
