// What Lull needs of the disk beyond the standard library, which is too slow for a large photo
// library, and on Windows knows neither links nor hidden files.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "app/os/path.hpp"

namespace lull::os {

enum class EntryType { file, folder, link };

/// Calls `visit` with the name and type of each entry, in no set order. It leaves out devices,
/// pipes and the like, what the system hides, and files that would first have to be downloaded.
/// Returns false if the folder can't be read.
bool for_each_visible_entry(const fs::path& folder,
                            const std::function<void(std::string_view, EntryType)>& visit);

/// Returns the absolute path without any links, or nothing if the file is missing.
std::optional<fs::path> real_path(const fs::path& path);

/// A plain file's bytes, which are read from the disk as they are used. If the file is cut short or
/// its disk fails meanwhile, the process is ended, so only a helper process should map a file.
class MappedFile {
 public:
  /// Throws std::system_error.
  explicit MappedFile(const fs::path& file);
  ~MappedFile();
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;

  std::string_view bytes() const { return bytes_; }
  /// Gives back the memory of the bytes that have been used. They are read again if need be.
  void release_memory() const;

 private:
  std::string_view bytes_;
};

}  // namespace lull::os
