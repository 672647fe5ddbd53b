#include "app/script/snapshot.hpp"

#include <utility>

#include "app/script/child_runner.hpp"
#include "app/script/program.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

SceneType type_of(const Folder& folder, const Manifest& manifest) {
  // A final full stop is removed, because Lull adds one wherever it shows a summary as a sentence.
  SceneType type{manifest.title,
                 manifest.summary.substr(0, manifest.summary.find_last_not_of('.') + 1),
                 Section(std::string(script_heading) + folder.name()), maker_of(folder)};
  for (const ScriptSetting& setting : manifest.settings) type.settings.add(setting.row, "Look");
  return type;
}

}  // namespace

Snapshot unread_scene(const Folder& folder) {
  Snapshot snapshot{folder, 0, type_of(folder, {label_for(folder.name()), "", {}})};
  snapshot.type.is_unread = true;
  return snapshot;
}

std::vector<Snapshot> read_scenes(std::span<const Folder> folders) {
  std::vector<Snapshot> snapshots;
  std::optional<ChildRunner> child;
  for (const Folder& folder : folders) {
    Snapshot& snapshot = snapshots.emplace_back(unread_scene(folder));
    snapshot.stamp = folder.stamp();  // taken before reading, so that no change is missed
    snapshot.type.is_unread = false;
    try {
      snapshot.type = type_of(folder, (child ? *child : child.emplace()).open({folder}, {}));
    } catch (const std::exception& error) {
      snapshot.type.error = printable(error.what());
      child.reset();
    }
  }
  return snapshots;
}

Snapshot for_copy_in(const Folder& folder, Snapshot original) {
  original.type.create = maker_of(folder);
  return {folder, 0, std::move(original.type)};
}

std::vector<Snapshot> read_built_in_scenes() {
  std::vector<Snapshot> snapshots;
  for (const char* name : {"flip", "snow", "ribbons", "warp", "blank"}) {
    const Folder folder = Folder::built_in(name);
    snapshots.push_back({folder, 0, type_of(folder, Program({folder}, {}).manifest())});
  }
  return snapshots;
}

}  // namespace lull::script
