// The pictures that were found in one folder. A library may have a million, so each takes only 16
// bytes and its name.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/art/image/date.hpp"
#include "app/os/path.hpp"

namespace lull::library {

struct Folder {
  struct File {
    std::uint64_t id;       ///< a hash of its path without links, which is the same on each start
    std::uint32_t key;      ///< for `place_in_shuffle`
    std::uint32_t name_at;  ///< in `names`
    bool operator==(const File&) const = default;
  };

  std::string path;
  std::vector<File> files{};  ///< in the order of their names
  std::string names{};        ///< each ends with a zero byte
  std::vector<Date> dates{};  ///< for the first files, as far as they have been read

  std::string_view name_of(std::size_t file) const { return &names[files[file].name_at]; }
  std::string path_of(std::size_t file) const {
    return to_text(to_path(path) / to_path(name_of(file)));
  }
  Date date_of(std::size_t file) const { return file < dates.size() ? dates[file] : 0; }
};

/// A folder never changes once it is shared.
using Folders = std::vector<std::shared_ptr<const Folder>>;

inline std::size_t files_in(const Folders& folders) {
  std::size_t count = 0;
  for (const auto& folder : folders) count += folder->files.size();
  return count;
}

}  // namespace lull::library
