// The photos that the user has hidden for good.
#pragma once

#include "app/art/image/file_list.hpp"
#include "app/base/files.hpp"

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

  bool has_name(std::string_view name) const { return stamps_.find(name) != stamps_.end(); }

  /// Without the file's `stamp`, this uses the disk if `has_name`.
  bool contains(const fs::path& file, std::optional<std::uint64_t> stamp = {}) const {
    const auto [first, last] = stamps_.equal_range(to_text(file.filename()));
    if (first == last) return false;
    if (!stamp) stamp = stamp_of(file);
    return marks_->contains(to_text(file)) ||
           std::any_of(first, last, [&](const auto& entry) { return entry.second == stamp; });
  }

  bool operator==(const Hidden& other) const { return marks_ == other.marks_; }

 private:
  std::shared_ptr<const FileList::Marks> marks_;
  std::multimap<std::string, std::uint64_t, std::less<>> stamps_;  ///< by the file's name
};

}  // namespace lull::library
