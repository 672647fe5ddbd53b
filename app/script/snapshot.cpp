#include "app/script/snapshot.hpp"

#include <deque>
#include <utility>

#include "app/script/scene.hpp"
#include "app/script/script_thread.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

auto maker_of(const Folder& folder) {
  return [script = Script{folder, std::make_shared<Console>()}](
             Seed seed, const SceneContext& context, Art& /*art*/) {
    return make_scene(script, seed, context);
  };
}

SceneType type_of(const Folder& folder, const Manifest& manifest) {
  // Lull's own summaries have no full stop, and get one where they are a sentence.
  SceneType type{manifest.title,
                 manifest.summary.substr(0, manifest.summary.find_last_not_of('.') + 1),
                 Section(std::string(script_heading) + folder.name()), maker_of(folder)};
  for (const ScriptSetting& setting : manifest.settings) type.settings.add(setting.row, "Look");
  return type;
}

/// Until each is done or has failed. They are looked at in turn, so that their time runs together.
void wait_for_all(std::deque<ScriptThread>& threads) {
  constexpr std::chrono::milliseconds a_while(100);
  for (bool is_any_busy = true; std::exchange(is_any_busy, false);) {
    for (ScriptThread& thread : threads) {
      if (thread.is_busy(is_any_busy ? Nanos() : a_while)) is_any_busy = true;
    }
  }
}

}  // namespace

std::vector<Snapshot> read_scenes(std::span<const Folder> folders) {
  std::vector<Snapshot> snapshots;
  std::deque<ScriptThread> threads;
  for (const Folder& folder : folders) {
    // The stamp comes first, so that no later change is missed.
    snapshots.push_back(
        {folder, folder.stamp(), type_of(folder, {label_for(folder.name()), "", {}})});
    threads.emplace_back(Script{folder}, 0, SceneContext());
  }
  wait_for_all(threads);
  for (std::size_t i = 0; i < folders.size(); ++i) {
    try {
      snapshots[i].type = type_of(folders[i], threads[i].wait({})->manifest());
    } catch (const std::exception& error) {
      snapshots[i].type.problem = printable(error.what());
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
    ThreadStatus unwatched;
    snapshots.push_back(
        {folder, 0, type_of(folder, Program(unwatched, {folder}, 0, {}).manifest())});
  }
  return snapshots;
}

}  // namespace lull::script
