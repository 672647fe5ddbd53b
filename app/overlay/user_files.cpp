#include "app/overlay/user_files.hpp"

#include "app/config/loading.hpp"
#include "app/config/preset_writing.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {

UserFiles::UserFiles(SceneLibrary& library, const SettingsOrigin& origin, desktop::Trash trash)
    : library_(&library),
      file_(origin.file),
      has_read_file_(origin.has_read_file),
      schedule_(origin.configuration.schedule),
      presets_(origin.configuration.presets) {
  std::vector<fs::path> homes;
  if (settings_folder()) homes.push_back(presets_home());
  if (library.home()) homes.push_back(*library.home());
  bin_ = std::make_shared<Bin>(homes, std::move(trash));
}

std::vector<fs::path> UserFiles::all_settings_files() const {
  std::vector<fs::path> files;
  for (const auto& file : {file_, usual_settings_file()}) {
    if (file && std::ranges::count(files, *file) == 0) files.push_back(*file);
  }
  return files;
}

std::optional<SettingsSource> UserFiles::read_settings_file() const {
  if (!file_ || !has_read_file_) return std::nullopt;
  return read_settings(library_->schema(), *file_);
}

void UserFiles::read_presets(std::vector<Settings> users) {
  for (const ScheduleEntry& hours : schedule_) users.push_back(hours.settings);
  for (const Settings& settings : users) {
    for (const std::string& entry : named_in(settings).playlist) {
      if (presets_.contains(entry) || unreadable_presets_.contains(entry)) continue;
      try {
        presets_[entry] =
            load_playlist_entry(library_->schema(), entry, file_.value_or("").parent_path())
                .settings;
      } catch (const BadInput&) {
        unreadable_presets_.insert(entry);  // the playlist's page says so
      }
    }
  }
}

void UserFiles::reread() {
  ++version_;
  presets_.clear();
  unreadable_presets_.clear();
  if (const auto source = read_settings_file()) schedule_ = source->schedule;
}

}  // namespace lull
