// Reads a settings file, and explains each error in it while keeping the settings that are valid.
#pragma once

#include <set>

#include "app/base/files.hpp"
#include "app/config/part.hpp"
#include "app/config/schema.hpp"

namespace lull {

inline constexpr int settings_version = 1;
inline constexpr int largest_settings_mb = 1;

/// Settings from one source, and what was wrong with it.
struct SettingsSource {
  Settings settings;
  /// Where each setting was given, for messages. In a part, its name follows that part's section.
  std::map<std::string, std::string> origins;
  std::vector<std::string> errors;      ///< in the order of the file
  std::vector<std::string> warnings{};  ///< these never make Lull reject the source
  Parts parts{};                        ///< without the entries that have an error
  /// The Lua scenes whose settings were skipped because their scripts have not been read yet.
  std::set<std::string> unread_scripts{};
};

/// Whether an unknown key or heading is reported as an error or as a warning.
enum class UnknownKeys { errors, warnings };

/// Parses `text`. `file` is not read: it is only named in messages, and relative paths in the text
/// start from its folder.
SettingsSource parse_settings(const Schema& schema, std::string_view text, const fs::path& file,
                              UnknownKeys unknown = UnknownKeys::errors);

/// If the file can't be read, that is reported in `errors` and nothing is thrown.
SettingsSource read_settings(const Schema& schema, const fs::path& file,
                             UnknownKeys unknown = UnknownKeys::errors);

/// Returns the source if it has no errors, and otherwise throws the first as BadInput.
SettingsSource without_errors(SettingsSource source);

/// Lull's folder in the user's config folder; nothing if the user has no home.
std::optional<fs::path> settings_folder();
std::optional<fs::path> usual_settings_file();

}  // namespace lull
