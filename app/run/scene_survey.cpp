#include "app/run/scene_survey.hpp"

#include "engine/core/wording.hpp"

namespace lull {

SceneSurvey::SceneSurvey(const SceneLibrary& library)
    : home_(library.home()), compiled_(&library.compiled()) {
  for (const auto& [folder, stamp, type] : library.users_scripts())
    known_.emplace(
        folder.name(),
        Known{folder, type.error.empty() && !type.is_unread ? std::optional(stamp) : std::nullopt});
}

SceneSurvey::Stamps SceneSurvey::changed(const std::set<std::string>& names) const {
  Stamps stamps;
  for (const auto& [name, known] : known_) {
    if (!names.contains(name)) continue;
    if (const std::uint64_t stamp = known.folder.stamp(); known.stamp != stamp)
      stamps[known.folder.path()] = stamp;
  }
  return stamps;
}

SceneSurvey::Stamps SceneSurvey::added() const {
  Stamps stamps;
  for (const script::Folder& folder : script::folders_in(home_.value_or(""))) {
    if (compiled_->is_free(folder.name()) && !known_.contains(folder.name()))
      stamps[folder.path()] = folder.stamp();
  }
  return stamps;
}

std::vector<script::Snapshot> SceneSurvey::try_out(const Stamps& folders, const Settings& settings,
                                                   const Toolbox& tools) {
  std::vector<script::Folder> to_read;
  for (const auto& [path, stamp] : folders) to_read.emplace_back(path);
  std::vector<script::Snapshot> scenes = script::read_scenes(to_read);
  for (script::Snapshot& scene : scenes) {
    SceneContext context{.view = view_of({1280, 720}, 1), .unattended = true};
    for (const Setting& setting : scene.type.settings.rows()) {
      if (const std::string value = value_of(setting, settings); allows(setting, value))
        context.settings[setting.name()] = value;
    }
    try {
      if (scene.type.error.empty()) scene.type.create(0, context, tools);
    } catch (const std::exception& error) {
      scene.type.error = printable(error.what());
    }
  }
  return scenes;
}

}  // namespace lull
