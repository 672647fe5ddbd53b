// Writes settings into a file without disturbing the rest of it.
#pragma once

#include "app/base/files.hpp"
#include "app/config/schema.hpp"

namespace lull {

/// The text with these values changed or added. All else stays: comments, order, line endings, and
/// keys that Lull does not know. Throws BadInput, which names `file`, where that can't be done.
/// A path inside the file's folder is written as a relative one. A key of a schedule's entry goes
/// by the entry's section, as "schedule[0].playlist".
std::string with_settings(const Schema& schema, std::string text, const Settings& changes,
                          const fs::path& file);

/// Saves all the changes, or throws and leaves the file alone. If the file ends in zero bytes, as
/// after a power loss, a backup is made first and its path is returned.
std::optional<fs::path> save_settings(const Schema& schema, const fs::path& file,
                                      const Settings& changes,
                                      Nanos lock_timeout = std::chrono::seconds(3));

/// The main loop waits only this long for the settings lock, which is enough for a normal save.
inline constexpr std::chrono::milliseconds short_lock_timeout(100);

/// Turns a removed scene's settings into comments, so that they are neither lost nor warned of, or
/// turns them back. It does nothing where that would disturb the rest of the file.
void set_section_aside(const fs::path& file, const std::string& section, bool is_aside);

}  // namespace lull
