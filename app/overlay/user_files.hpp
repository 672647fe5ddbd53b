// The user's settings file, presets and scenes, as a window last read them.
#pragma once

#include "app/config/bin.hpp"
#include "app/config/configuration.hpp"
#include "app/config/loading.hpp"
#include "app/config/preset_writing.hpp"
#include "app/config/settings_file.hpp"
#include "app/script/library.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {

/// Where a window's settings came from.
struct SettingsOrigin {
  std::optional<fs::path> file;  ///< where Save writes
  Configuration configuration;
  bool has_read_file = true;
  bool kiosk_runs = false;
};

class UserFiles {
 public:
  UserFiles(SceneLibrary& library, const SettingsOrigin& origin, desktop::Trash trash)
      : library_(&library),
        file_(origin.file),
        has_read_file_(origin.has_read_file),
        presets_(origin.configuration.presets) {
    std::vector<fs::path> homes;
    if (settings_folder()) homes.push_back(presets_home());
    if (library.home()) homes.push_back(*library.home());
    bin_ = std::make_shared<Bin>(homes, std::move(trash));
  }

  SceneLibrary& library() const { return *library_; }
  /// The bin keeps removed files, for undo. It is shared, since background jobs may still be
  /// copying into it after the window has closed.
  const std::shared_ptr<Bin>& bin() const { return bin_; }

  const std::optional<fs::path>& settings_file() const { return file_; }

  /// This window's settings file and, if it differs, the default one, which the screensaver reads.
  std::vector<fs::path> all_settings_files() const {
    std::vector<fs::path> files;
    for (const auto& file : {file_, usual_settings_file()}) {
      if (file && std::ranges::count(files, *file) == 0) files.push_back(*file);
    }
    return files;
  }

  bool is_usual_file() const { return has_read_file_ && file_ == usual_settings_file(); }

  /// Reads the settings file again. Returns nothing if this window started without reading one.
  std::optional<SettingsSource> read_settings_file() const {
    if (!file_ || !has_read_file_) return std::nullopt;
    return read_settings(library_->schema(), *file_);
  }

  const PresetValues& presets() const { return presets_; }

  /// Reads any unread presets in the playlists of the configuration.
  void read_presets(const Configuration& configuration) {
    std::vector<Settings> users{configuration.saved, configuration.given};
    for (const Part& part : configuration.parts) users.push_back(part.values());
    for (const Settings& settings : users) {
      for (const std::string& entry : named_in(settings).playlist) {
        if (presets_.contains(entry) || unreadable_presets_.contains(entry)) continue;
        try {
          presets_[entry] =
              load_playlist_entry(library_->schema(), entry, file_.value_or("").parent_path())
                  .settings;
        } catch (const BadInput&) {
          unreadable_presets_.insert(entry);  // the Playlist page marks the entry as unreadable
        }
      }
    }
  }

  /// Forgets the presets, since the files may have changed.
  void reread() {
    ++version_;
    presets_.clear();
    unreadable_presets_.clear();
  }

  /// Grows with each `reread`.
  int version() const { return version_; }

 private:
  SceneLibrary* library_;
  std::optional<fs::path> file_;
  bool has_read_file_;
  std::shared_ptr<Bin> bin_;
  PresetValues presets_;
  std::set<std::string> unreadable_presets_;
  int version_ = 0;
};

}  // namespace lull
