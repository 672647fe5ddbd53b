// The user's settings file, presets and scenes, as a window last read them.
#pragma once

#include "app/config/bin.hpp"
#include "app/config/configuration.hpp"
#include "app/config/settings_file.hpp"
#include "app/script/library.hpp"

namespace lull {

/// Where a window's settings came from.
struct SettingsOrigin {
  std::optional<fs::path> file;  ///< where Save writes
  Configuration configuration;
  bool has_read_file = true;
};

class UserFiles {
 public:
  UserFiles(SceneLibrary& library, const SettingsOrigin& origin, desktop::Trash trash);

  SceneLibrary& library() const { return *library_; }
  /// It is shared with any copying that is still under way as the window closes.
  const std::shared_ptr<Bin>& bin() const { return bin_; }

  const std::optional<fs::path>& settings_file() const { return file_; }
  /// That file and the usual one, which a saver reads.
  std::vector<fs::path> all_settings_files() const;
  bool is_usual_file() const { return has_read_file_ && file_ == usual_settings_file(); }
  /// Nothing if this window started without reading the file.
  std::optional<SettingsSource> read_settings_file() const;

  const Schedule& schedule() const { return schedule_; }
  const PresetValues& presets() const { return presets_; }
  /// Reads the presets in the playlists of these settings and of the schedule, unless it has them.
  void read_presets(std::vector<Settings> users);
  /// The files may have changed, so it reads the schedule again and forgets the presets.
  void reread();
  /// Grows with each `reread`.
  int version() const { return version_; }

 private:
  SceneLibrary* library_;
  std::optional<fs::path> file_;
  bool has_read_file_;
  std::shared_ptr<Bin> bin_;
  Schedule schedule_;
  PresetValues presets_;
  std::set<std::string> unreadable_presets_;
  int version_ = 0;
};

}  // namespace lull
