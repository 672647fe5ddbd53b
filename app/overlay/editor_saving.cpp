// The editor's Save.
#include "app/config/loading.hpp"
#include "app/config/saving.hpp"
#include "app/overlay/editor.hpp"
#include "app/overlay/scene_keeping.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {

bool Editor::has_look_from_flags() const {
  const Configuration all = draft_.shown();
  const Settings to_be_saved = layered(all.saved, draft_.unsaved());
  return std::ranges::any_of(all.given, [&](const auto& given) {
    const Setting& setting = schema_->named(given.first);
    const bool is_of_look =
        setting.kind == Kind::presets || (!setting.personal && setting.kind != Kind::seed);
    return is_of_look && given.second != value_of(setting, to_be_saved);
  });
}

bool Editor::save() {
  is_about_to_save_ = !waiting_.empty();
  if (is_about_to_save_) return false;
  std::vector<std::string> in_use = scenes_named_in(values_);
  in_use.insert(in_use.begin(), scene().name());
  const auto other_version = std::ranges::find_if(
      in_use, [&](const std::string& name) { return would_replace_scene(*library_, name); });
  if (other_version == in_use.end()) return save_now();
  ask(question_before_replacing(
      *this, *other_version, "Save only", [this] { save_now(); }, [this] { save(); }));
  return false;
}

bool Editor::save_now() {
  try {
    if (!file_) throw std::runtime_error("there is no settings folder, because HOME is not set");
    check_that_files_are_there(draft_.unsaved());
    // A later Lull must know each scene that the file names.
    for (const std::string& name : scenes_named_in(draft_.unsaved())) {
      if (!library_->is_kept(name) && !would_replace_scene(*library_, name))
        keep_scene(*this, name);
    }
    const auto backup = save_settings(*schema_, *file_, draft_.unsaved());
    draft_.mark_saved();
    const bool keeps_scene = library_->is_kept(scene().name());
    host_->tell("Saved to " + shown(*file_) +
                (backup ? ". The old file was damaged, and is kept as " + shown(*backup) : "") +
                (has_look_from_flags() ? ". What flags gave is not saved" : "") +
                (keeps_scene ? "" : ". The scene on show is not among your scenes"));
    for (const auto& [name, refusal] : refusals_)
      host_->tell(
          formatted("{} was left as it was: {}", schema_->named(name).label, refusal.reason));
    return true;
  } catch (const std::exception& error) {
    host_->tell(std::string("Not saved: ") + error.what());
    return false;
  }
}

std::vector<std::string> Editor::scenes_named_in(const Settings& settings) const {
  std::vector<std::string> names;
  for (const Setting* list : {&scene_setting(), &playlist_setting()}) {
    if (!settings.contains(list->name())) continue;
    for (const std::string& name : items_of(value_of(*list, settings))) {
      if (schema_->catalog().find(name) != nullptr) names.push_back(name);
    }
  }
  return names;
}

/// Another window may have renamed or removed what was chosen in this one.
void Editor::check_that_files_are_there(const Settings& changes) {
  const auto refuse = [&](const std::string& what) {
    note_saved({});  // so that the pages show what is there now
    throw BadInput("{} has been moved, renamed or removed; choose it again", what);
  };
  const auto check = [&](const fs::path& path) {
    if (!fs::exists(path)) refuse(shown(path));
  };
  for (const auto& [name, value] : changes) {
    if (schema_->named(name).is_file() && !value.empty()) check(to_path(value));
  }
  for (const std::string& name : scenes_named_in(changes)) {
    if (const script::Snapshot* script = library_->users_script(name)) check(script->folder.path());
  }
  // An entry that the file has already may be on a disk that is away for now.
  const auto in_file =
      items_of(value_of(playlist_setting(), read_settings(*schema_, file_.value()).settings));
  for (const std::string& entry : items_of(value_of(playlist_setting(), changes))) {
    try {
      if (std::ranges::count(in_file, entry) == 0)
        load_playlist_entry(*schema_, entry, file_->parent_path());
    } catch (const BadInput&) {
      refuse("the preset " + in_quotes(entry));
    }
  }
}

}  // namespace lull
