// Reads a configuration from the disk: at the start, and again whenever it may have changed.
#pragma once

#include <memory>
#include <set>

#include "app/config/configuration.hpp"
#include "app/config/presets.hpp"

namespace lull {

/// What the command line says of settings.
struct LoadRequest {
  std::optional<fs::path> file{};  ///< none if the user has no home
  bool reads_file = true;
  bool names_file = false;  ///< with --config; a fault in the usual file is only a problem
  std::string preset{};
  SettingsSource flags{};
  std::string spare_seed{};  ///< for when no source has one
  /// Shared by its copies, so that a later load need not repeat them.
  std::shared_ptr<LinkChecks> link_checks = std::make_shared<LinkChecks>();

  /// Where the relative paths of a playlist start.
  fs::path base() const { return file ? file->parent_path() : fs::path(); }
};

/// An image or a font that a setting names.
struct NamedFile {
  const Setting* setting;
  std::string path;
  std::string place;  ///< for messages
  bool is_required;   ///< it is not the usual settings file that names it
  std::uint64_t stamp;
  bool is_folder;  ///< of pictures
  bool operator==(const NamedFile&) const = default;
};

struct Loaded {
  Configuration configuration{};
  std::vector<NamedFile> files{};
  std::vector<std::string> errors{};  ///< that Lull can start with
  std::vector<std::string> warnings{};
  std::set<std::string> blanks{};  ///< the file or the presets that hold nothing
  /// Those that may show at some hour. If any is an unread script, read it and load again.
  std::set<std::string> scenes{};
  bool operator==(const Loaded&) const = default;
};

/// Throws BadInput for a fault in anything that the user named.
Loaded load_configuration(const Schema& schema, const LoadRequest& request);

/// What an entry of a playlist sets, and where. Throws BadInput.
SettingsSource load_playlist_entry(const Schema& schema, const std::string& entry,
                                   const fs::path& base, LinkChecks* checks = nullptr);

}  // namespace lull
