#include "app/script/library.hpp"

#include <algorithm>

#include "engine/core/bad_input.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

std::string name_of(const script::Snapshot& snapshot) { return snapshot.folder.name(); }

/// False, and takes nothing, if one of its spellings is taken.
bool take_flag(const Setting& setting, std::set<std::string>& taken) {
  std::vector flags{setting.flag()};
  if (setting.kind == Kind::toggle) flags.push_back(setting.off_flag());
  if (std::ranges::any_of(flags, [&](const std::string& flag) { return taken.contains(flag); }))
    return false;
  taken.insert(flags.begin(), flags.end());
  return true;
}

}  // namespace

SceneLibrary::SceneLibrary(Catalog compiled, Warnings& warnings, std::optional<fs::path> home,
                           std::vector<std::string> other_flags)
    : compiled_(std::move(compiled)),
      warnings_(&warnings),
      home_(std::move(home)),
      other_flags_(std::move(other_flags)) {
  schemas_.emplace_back(compiled_);
}

void SceneLibrary::load() {
  scripts_ = script::read_built_in_scenes();
  std::vector<script::Folder> folders;
  std::set<std::string> names;
  for (const script::Folder& folder :
       home_ ? script::folders_in(*home_) : std::vector<script::Folder>()) {
    try {
      check_name(folder);
      if (!names.insert(folder.name()).second)
        throw BadInput("{}: another folder has the name {}; rename one", shown(folder.path()),
                       folder.name());
      folders.push_back(folder);
    } catch (const BadInput& refusal) {
      warnings_->add(refusal.what());
    }
  }
  for (script::Snapshot& snapshot : script::read_scenes(folders)) add(std::move(snapshot));
  make_schema();
}

void SceneLibrary::put(script::Snapshot snapshot) {
  const auto old = std::ranges::find(scripts_, name_of(snapshot), name_of);
  const auto face_of = [](const SceneType& type) {
    return std::tie(type.title, type.summary, type.settings, type.problem);
  };
  if (old != scripts_.end() && old->folder.path() == snapshot.folder.path() &&
      (!snapshot.type.problem.empty() || face_of(old->type) == face_of(snapshot.type))) {
    old->stamp = snapshot.stamp;
    return;
  }
  add(std::move(snapshot));
  make_schema();
}

std::function<std::vector<script::Snapshot>()> SceneLibrary::newcomers() const {
  return [home = home_, &catalog = schema().catalog()] {
    auto folders = home ? script::folders_in(*home) : std::vector<script::Folder>();
    std::erase_if(folders,
                  [&](const script::Folder& folder) { return !catalog.is_free(folder.name()); });
    return script::read_scenes(folders);
  };
}

void SceneLibrary::check_name(const script::Folder& folder) const {
  const std::string& name = folder.name();
  if (!compiled_.is_free(name)) {
    throw BadInput("{}: a scene can't be named {}; give its folder another name",
                   shown(folder.path()), in_quotes(name));
  }
}

const script::Snapshot* SceneLibrary::users_script(std::string_view name) const {
  const auto found = std::ranges::find(scripts_, name, name_of);
  return found == scripts_.end() || found->folder.path().empty() ? nullptr : &*found;
}

bool SceneLibrary::is_kept(std::string_view name) const {
  const script::Snapshot* script = users_script(name);
  return script == nullptr || kept_.contains(script->folder.path());
}

fs::path SceneLibrary::keep(std::string_view name) {
  if (!home_) throw BadInput("there is no folder for scenes, because HOME is not set");
  fs::path target = *home_ / to_path(name);
  for (const script::Folder& folder : script::folders_in(*home_)) {
    if (folder.name() == name) target = folder.path();
  }
  if (fs::exists(fs::symlink_status(target)))
    throw BadInput("{} is there already; move it away, or rename this scene's folder",
                   shown(target));
  const script::Folder& folder = users_script(name)->folder;
  folder.copy_to(target);
  kept_.insert(folder.path());
  return target;
}

void SceneLibrary::add(script::Snapshot snapshot) {
  std::error_code unknown;
  const fs::path& folder = snapshot.folder.path();
  if (home_ && fs::equivalent(folder.parent_path(), *home_, unknown)) kept_.insert(folder);
  const auto old = std::ranges::find(scripts_, name_of(snapshot), name_of);
  if (old == scripts_.end()) return scripts_.push_back(std::move(snapshot));
  *old = std::move(snapshot);
}

void SceneLibrary::make_schema() {
  std::set<std::string> taken(other_flags_.begin(), other_flags_.end());
  for (const Setting* setting : schemas_.front().settings()) take_flag(*setting, taken);
  Catalog catalog = compiled_;
  for (const script::Snapshot& script : scripts_) {
    SceneType type = script.type;
    if (!is_kept(type.name())) type.folder = to_text(script.folder.path());
    type.settings = Section(type.settings.name());
    for (Setting row : script.type.settings.rows()) {
      row.has_flag = take_flag(row, taken);
      if (!row.has_flag) {
        warnings_->add(
            fmt::format("{} is taken, so the {} scene's {} has no flag; set it under [{}]",
                        row.flag(), type.name(), row.key, row.section));
      }
      type.settings.add(row, row.group);
    }
    catalog.add(std::move(type));
  }
  schemas_.emplace_back(std::move(catalog));
}

}  // namespace lull
