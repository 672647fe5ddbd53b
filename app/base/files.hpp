// Reading files within a limit, and replacing them all at once or not at all.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/os/path.hpp"

namespace lull {

/// For messages.
std::string shown(const fs::path& path);

/// In lower case, without its dot.
std::string extension_of(const fs::path& file);

/// An absolute path from one that a person wrote, which may start with "~".
fs::path resolve(std::string_view text, const fs::path& relative_to = {});

/// Whether it still is once all links are followed. The file need not exist.
bool is_inside(const fs::path& file, const fs::path& folder);

/// The rest of the path, if it begins with the folder. It goes by names alone, so neither need
/// exist.
std::optional<fs::path> path_within(const fs::path& path, const fs::path& folder);

/// Throws BadInput, which names the file, if it can't be read or is over the limit.
std::string read_file(const fs::path& file, int limit_mb);

/// Changes when the file does; 0 if there is none.
std::uint64_t stamp_of(const fs::path& file);

/// Lists a folder, in no set order. The list is empty if the folder can't be read.
std::vector<fs::directory_entry> entries_in(const fs::path& folder);

/// With all its parents. Throws with the reason.
void make_folders(const fs::path& folder);

/// To a name that is free, making the folders on the way. Throws with the reason.
void make_copy(const fs::path& original, const fs::path& copy);

/// The end of its symbolic links, which need not exist yet. Throws if they have none.
fs::path link_target(const fs::path& file);

/// The path itself if nothing has that name, or else the same with a number: "logo-2.png".
fs::path free_name(const fs::path& wanted);

/// A free name in the folder, with the date in it.
fs::path new_file_in(const fs::path& folder, const std::string& stem, std::string_view extension);

/// A hidden name that no other file has.
std::string temporary_name(std::string_view extension = "part");

/// For work that makes, or moves on, a new folder of Lull's own copies. If the work throws, the
/// folder is deleted at once, since it may have filled the disk.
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

/// A file that is written under a temporary name, and takes its real one only when it is whole.
/// A symbolic link stays, and the file that it names is what changes.
class PendingFile {
 public:
  /// Throws if the file could not be created there, or if the one that is there is read-only or has
  /// other names.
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
