// The files in which Lull remembers things for a user. They name the user's own files, so nobody
// else may read them. Lull works without them, so a failure to write one is no error.
#pragma once

#include <fstream>

#include "app/os/path.hpp"
#include "app/os/system.hpp"

namespace lull {

/// Returns an empty path if the user has no folder for such files.
inline fs::path state_file(std::string_view name) {
  const auto folder = os::state_folder();
  return folder ? *folder / "lull" / name : fs::path();
}

inline void make_folder_for_state(const fs::path& file) {
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  fs::permissions(file.parent_path(), fs::perms::owner_all, ignored);
}

/// Adds the text in one write, so that other processes can add to the file at the same time.
inline void append_to_state(const fs::path& file, std::string_view text) {
  make_folder_for_state(file);
  std::ofstream(file, std::ios::binary | std::ios::app) << text;
}

}  // namespace lull
