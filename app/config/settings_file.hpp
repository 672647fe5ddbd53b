// Reads a settings file as people really write it.
#pragma once

#include <set>

#include "app/base/files.hpp"
#include "app/config/schedule.hpp"
#include "app/config/schema.hpp"

namespace lull {

inline constexpr int settings_version = 1;
inline constexpr int largest_settings_mb = 1;

/// Settings from one source, and what was wrong with it.
struct SettingsSource {
  Settings settings;
  std::map<std::string, std::string> places;  ///< by setting name: a flag, or a file, line and key
  std::vector<std::string> errors;            ///< in the order of the file
  std::vector<std::string> warnings{};        ///< worth a warning, but never a refusal
  Schedule schedule{};                        ///< less the entries that have a problem
  std::set<std::string>
      unread_scripts{};  ///< their settings are left out until they have been read
};

/// Whether a key or a heading that Lull does not know counts among the problems or the remarks.
enum class UnknownKeys { errors, warnings };

/// `file` is for messages, and for relative paths.
SettingsSource parse_settings(const Schema& schema, std::string_view text, const fs::path& file,
                              UnknownKeys unknown = UnknownKeys::errors);

/// A file that can't be read is a problem like any other.
SettingsSource read_settings(const Schema& schema, const fs::path& file,
                             UnknownKeys unknown = UnknownKeys::errors);

/// Throws the first problem as BadInput.
SettingsSource without_errors(SettingsSource source);

/// Lull's folder in the user's config folder; nothing if the user has no home.
std::optional<fs::path> settings_folder();
std::optional<fs::path> usual_settings_file();

}  // namespace lull
