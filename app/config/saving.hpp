// Writes settings into a file without disturbing the rest of it.
#pragma once

#include "app/base/files.hpp"
#include "app/config/schema.hpp"

namespace lull {

/// Valid TOML text with these values changed or added. Every other byte stays: comments, order,
/// line endings, and keys that Lull does not know.
std::string with_settings(const Schema& schema, std::string text, const Settings& changes);

/// All at once or not at all. A file that can't be read is first copied aside, and what could be
/// read of it is carried over. Returns that copy, if one was made.
std::optional<fs::path> save_settings(const Schema& schema, const fs::path& file,
                                      const Settings& changes);

}  // namespace lull
