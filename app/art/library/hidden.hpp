// The photos that the user has hidden for good.
#pragma once

#include <set>

#include "app/art/image/file_list.hpp"
#include "app/base/files.hpp"
#include "app/os/disk.hpp"

namespace lull::library {

inline constexpr std::string_view hidden_list_name = "hidden-photos.txt";

/// The list as it was at one time. A photo stays hidden when it is edited in its place, and also
/// when it is moved or reached by another path, as long as it keeps its name, size and time.
class Hidden {
 public:
  explicit Hidden(FileList& list) : marks_(list.marks()) {
    for (const auto& [path, stamp] : *marks_)
      stamps_.emplace(to_text(to_path(path).filename()), stamp);
  }

  /// Whether `contains` could be true for a file of that name. This does not use the disk.
  bool has_name(std::string_view name) const { return stamps_.find(name) != stamps_.end(); }

  bool contains(const fs::path& file) const {
    const auto [first, last] = stamps_.equal_range(to_text(file.filename()));
    if (first == last) return false;
    return marks_->contains(to_text(file)) ||
           std::any_of(first, last, [stamp = stamp_of(file)](const auto& entry) {
             return entry.second == stamp;
           });
  }

  bool is_as_in(FileList& list) const { return marks_ == list.marks(); }

 private:
  std::shared_ptr<const FileList::Marks> marks_;
  std::multimap<std::string, std::uint64_t, std::less<>> stamps_;  ///< by the file's name
};

}  // namespace lull::library
