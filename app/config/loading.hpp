// Reads a configuration from the disk: at the start, and again whenever it may have changed.
#pragma once

#include <memory>
#include <set>

#include "app/config/configuration.hpp"
#include "app/config/presets.hpp"

namespace lull {

/// The parts of the command line that say which settings to load.
struct LoadRequest {
  std::optional<fs::path> file{};  ///< none if the user has no home
  bool reads_file = true;
  bool names_file = false;  ///< --config named the file, so an error in it stops Lull
  std::string preset{};
  SettingsSource flags{};
  std::string spare_seed{};  ///< the seed to use if no source sets one
  Where where{};
  bool loads_all_places = false;  ///< for a window, which can preview any of them
  /// Remembers the presets' picture folders that were checked for links leading outside. Copies of
  /// the request share it, so that a reload need not repeat the checks.
  std::shared_ptr<LinkChecks> link_checks = std::make_shared<LinkChecks>();

  /// Returns the folder that a playlist's relative paths start from.
  fs::path base() const { return file ? file->parent_path() : fs::path(); }
};

/// An image or a font that a setting names.
struct NamedFile {
  const Setting* setting;
  std::string path;
  std::string origin;   ///< where the setting was given, for messages
  bool is_required;     ///< the command line led to it, so Lull can't start without it
  std::uint64_t stamp;  ///< a hash of the file's size and time; 0 for a folder or a missing file
  bool is_folder;       ///< it is a folder of pictures
  bool operator==(const NamedFile&) const = default;
};

struct Loaded {
  Configuration configuration{};
  std::vector<NamedFile> files{};
  std::vector<std::string> errors{};  ///< those that don't stop Lull from starting
  std::vector<std::string> warnings{};
  std::set<std::string> empty_sources{};  ///< the file and presets that are empty or missing
  /// The scenes that may show at some hour. If the Lua script of one has not been read yet, the
  /// caller must read that script and load the configuration again.
  std::set<std::string> scenes{};
  /// Unread Lua scenes with settings in the --config file. The caller must read these scripts too,
  /// since every line of that file has to be checked.
  std::set<std::string> scripts_to_check{};
  bool operator==(const Loaded&) const = default;
};

/// Throws BadInput for an error in anything that the command line names.
Loaded load_configuration(const Schema& schema, const LoadRequest& request);

/// Loads the settings of one playlist entry, which is a preset or a scene's name. Throws BadInput.
SettingsSource load_playlist_entry(const Schema& schema, const std::string& entry,
                                   const fs::path& base, LinkChecks* checks = nullptr);

}  // namespace lull
