// Helpers for paths and files, including reads with a size limit and all-or-nothing writes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/os/path.hpp"

namespace lull {

/// Returns the path as text that is safe to print in a message.
std::string shown(const fs::path& path);

/// Returns the file's extension in lower case, without the dot.
std::string extension_of(const fs::path& file);

/// Makes an absolute path from one that a user typed, which may start with "~".
fs::path resolve(std::string_view text, const fs::path& relative_to = {});

/// Whether the file is in the folder after all links are followed. The file need not exist.
bool is_inside(const fs::path& file, const fs::path& folder);

/// Returns the path relative to the folder, or nothing if it is outside. Links are not followed.
std::optional<fs::path> path_within(const fs::path& path, const fs::path& folder);

/// Throws BadInput for the first path that leads nowhere.
void check_that_paths_exist(const std::vector<std::string>& paths);

/// Returns the file's size. Throws BadInput if it is missing, no file, or over `limit_mb`.
std::uintmax_t check_readable(const fs::path& file, int limit_mb);

/// Returns the file's bytes. Throws BadInput if the file can't be read or is over `limit_mb`.
std::string read_file(const fs::path& file, int limit_mb);

/// Hashes the file's size and modification time, to detect changes. A missing file gives 0.
std::uint64_t stamp_of(const fs::path& file);

/// Lists a folder, in no set order. The list is empty if the folder can't be read.
std::vector<fs::directory_entry> list_folder(const fs::path& folder);

/// Creates the folder and any missing parents. Throws if it can't.
void make_folders(const fs::path& folder);

/// Copies a file with its time to a path that must be unused, and creates that path's folders.
/// Throws on failure.
void make_copy(const fs::path& original, const fs::path& copy);

/// Follows symbolic links to the final path, which need not exist. Throws if they form a loop.
fs::path link_target(const fs::path& file);

/// Whether anything has that path, even a link that leads nowhere.
bool is_taken(const fs::path& path);
/// Returns `wanted` if that is not taken, or else a numbered name such as "logo-2.png".
fs::path free_name(const fs::path& wanted,
                   const std::function<bool(const fs::path&)>& taken = is_taken);

/// Returns an unused path in the folder, named after the stem and the present date and time.
fs::path new_file_in(const fs::path& folder, const std::string& stem, std::string_view extension);

/// Returns a random name for a hidden file.
std::string temporary_name(std::string_view extension = "part");

/// Calls `work`, and deletes the folder `copies` if it throws, since the copies may have filled the
/// disk. That folder must hold only files that Lull has just made.
template <typename Work>
auto deleting_on_failure(const fs::path& copies, Work work) {
  try {
    return work();
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(copies, ignored);
    throw;
  }
}

/// A file that is written under a temporary name, and gets its real name only from `commit`. If the
/// target is a symbolic link, the link stays and the file it points to is replaced.
class PendingFile {
 public:
  /// Throws if the file can't be created, or if the old one is read-only or has hard links.
  explicit PendingFile(const fs::path& target);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  const fs::path& temporary() const { return temporary_; }
  void write(std::string_view bytes) const;
  void commit();

 private:
  fs::path target_;
  fs::path temporary_;
};

void write_file(const fs::path& file, std::string_view bytes);

}  // namespace lull
