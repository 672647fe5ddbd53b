// Writes settings into a file without disturbing the rest of it.
#pragma once

#include "app/base/files.hpp"
#include "app/config/part.hpp"
#include "app/config/schema.hpp"

namespace lull {

/// The parts as they were read, and as they should be. Only what differs is written.
struct PartChanges {
  Parts before{};
  Parts after{};
};

/// Returns `text` with the values in `changes` set. Comments, order, line endings and unknown keys
/// are kept; if that is impossible, this throws BadInput, which names `file`. A path inside the
/// file's folder is written as a relative one.
std::string with_settings(const Schema& schema, std::string text, const Settings& changes,
                          const fs::path& file, const PartChanges& parts = {});

/// Saves all the changes, or throws and leaves the file alone. If the file ends in zero bytes, as
/// after a power loss, a backup is made first and its path is returned.
std::optional<fs::path> save_settings(const Schema& schema, const fs::path& file,
                                      const Settings& changes, const PartChanges& parts = {},
                                      Nanos lock_timeout = std::chrono::seconds(3));

/// The main loop waits only this long for the settings lock, which is enough for a normal save.
inline constexpr std::chrono::milliseconds short_lock_timeout(100);

/// Comments out a removed scene's section, which keeps its settings without causing warnings. With
/// `is_aside` false, restores the section. Does nothing if the rest of the file would be disturbed.
void set_section_aside(const fs::path& file, const std::string& section, bool is_aside);

}  // namespace lull
