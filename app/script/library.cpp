#include "app/script/library.hpp"

#include <algorithm>

#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

std::string name_of(const script::Snapshot& snapshot) { return snapshot.folder.name(); }

/// Adds the setting's flags to `taken`. If one is already there, it adds none and returns false.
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
  built_in_ = script::read_built_in_scenes();
  for (const script::Folder& folder :
       home_ ? script::folders_in(*home_) : std::vector<script::Folder>()) {
    try {
      check_name(folder);
      if (users_script(folder.name()) != nullptr)
        throw BadInput("{}: another folder has the name {}; rename one", shown(folder.path()),
                       folder.name());
      add(script::unread_scene(folder));
    } catch (const BadInput& error) {
      warnings_->add(error.what());
    }
  }
  make_schema();
}

std::vector<script::Folder> SceneLibrary::unread(
    const std::function<bool(const std::string&)>& wanted) const {
  std::vector<script::Folder> folders;
  for (const script::Snapshot& script : scripts_) {
    if (script.type.is_unread && wanted(name_of(script))) folders.push_back(script.folder);
  }
  return folders;
}

bool SceneLibrary::read(const std::function<bool(const std::string&)>& wanted) {
  const std::vector<script::Folder> folders = unread(wanted);
  put(script::read_scenes(folders));
  return !folders.empty();
}

void SceneLibrary::put(std::vector<script::Snapshot> snapshots) {
  const auto declared = [](const SceneType& type) {
    return std::tie(type.title, type.summary, type.settings, type.error);
  };
  bool needs_new_schema = false;
  for (script::Snapshot& snapshot : snapshots) {
    const auto old = std::ranges::find(scripts_, name_of(snapshot), name_of);
    const bool is_known = old != scripts_.end() && !old->type.is_unread &&
                          old->folder.path() == snapshot.folder.path();
    if (is_known &&
        (!snapshot.type.error.empty() || declared(old->type) == declared(snapshot.type))) {
      old->stamp = snapshot.stamp;
    } else {
      add(std::move(snapshot));
      needs_new_schema = true;
    }
  }
  if (needs_new_schema) make_schema();
}

std::optional<script::Snapshot> SceneLibrary::exchange(std::string_view name,
                                                       std::optional<script::Snapshot> other) {
  const auto old = std::ranges::find(scripts_, name, name_of);
  auto before = old == scripts_.end() ? std::nullopt : std::optional(*old);
  if (other) add(std::move(*other));
  if (!other && before) scripts_.erase(old);
  make_schema();
  return before;
}

void SceneLibrary::check_name(const script::Folder& folder) const {
  const std::string& name = folder.name();
  if (!compiled_.lets_a_script_have(name)) {
    throw BadInput("{}: a scene can't be named {}; give its folder another name",
                   shown(folder.path()), in_quotes(name));
  }
}

const script::Snapshot* SceneLibrary::users_script(std::string_view name) const {
  const auto found = std::ranges::find(scripts_, name, name_of);
  return found == scripts_.end() ? nullptr : &*found;
}

bool SceneLibrary::has_built_in(std::string_view name) const {
  return std::ranges::count(built_in_, name, name_of) > 0 || compiled_.find(name) != nullptr;
}

bool SceneLibrary::is_permanent(std::string_view name) const {
  const SceneType* type = schema().catalog().find(name);
  return type == nullptr || type->folder.empty();
}

void SceneLibrary::add(script::Snapshot snapshot) {
  const auto old = std::ranges::find(scripts_, name_of(snapshot), name_of);
  if (old == scripts_.end()) return scripts_.push_back(std::move(snapshot));
  *old = std::move(snapshot);
}

/// Lists the built-in scripts and then the user's. A user's script with the name of a built-in one
/// takes that one's position in the list.
std::vector<const script::Snapshot*> SceneLibrary::visible_scripts() const {
  std::vector<const script::Snapshot*> all;
  for (const script::Snapshot& script : built_in_) {
    const script::Snapshot* own = users_script(name_of(script));
    all.push_back(own != nullptr ? own : &script);
  }
  for (const script::Snapshot& script : scripts_) {
    if (std::ranges::count(built_in_, name_of(script), name_of) == 0) all.push_back(&script);
  }
  return all;
}

void SceneLibrary::make_schema() {
  std::set<std::string> taken(other_flags_.begin(), other_flags_.end());
  for (const Setting& setting : schemas_.front().general().rows()) take_flag(setting, taken);
  Catalog catalog;
  for (const SceneType& type : compiled_.types()) {
    if (users_script(type.name()) != nullptr) continue;
    for (const Setting& setting : type.settings.rows()) take_flag(setting, taken);
    catalog.add(type);
  }
  for (const script::Snapshot* script : visible_scripts()) {
    SceneType type = script->type;
    std::error_code unknown;
    const fs::path& folder = script->folder.path();
    if (!home_ || !fs::equivalent(folder.parent_path(), *home_, unknown))
      type.folder = to_text(folder);
    type.settings = Section(type.settings.name());
    for (Setting row : script->type.settings.rows()) {
      row.has_flag = take_flag(row, taken);
      if (!row.has_flag) {
        warnings_->add(formatted("{} is taken, so the {} scene's {} has no flag; set it under [{}]",
                                 row.flag(), type.name(), row.key, row.section));
      }
      type.settings.add(row, row.group);
    }
    catalog.add(std::move(type));
  }
  schemas_.emplace_back(std::move(catalog));
}

}  // namespace lull
