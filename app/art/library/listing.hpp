// All the files of some folders, each once, in the order in which they are to be shown.
#pragma once

#include <functional>

#include "app/art/library/folder.hpp"
#include "engine/scene/picture_library.hpp"

namespace lull::library {

struct Sorting {
  PictureOrder order = PictureOrder::name;
  Seed seed = 0;
  Date today = 0;  ///< if given, photos from this day in earlier years come first
  std::vector<std::uint64_t> ids_to_come_last{};  ///< sorted
  bool operator==(const Sorting&) const = default;
};

class Listing {
 public:
  /// One file. It stays valid when the listing has gone.
  struct Entry {
    std::shared_ptr<const Folder> folder;
    std::size_t file = 0;

    std::uint64_t id() const { return folder->files[file].id; }
    std::string path() const { return folder->path_of(file); }
  };

  Listing() = default;
  Listing(Folders folders, Sorting sorting);

  const Folders& folders() const { return folders_; }
  const Sorting& sorting() const { return sorting_; }

  std::size_t size() const { return order_.size(); }
  Entry operator[](std::size_t index) const {
    return {folders_[order_[index].folder], order_[index].file};
  }
  /// How many come first because of `Sorting::today`.
  std::size_t anniversaries() const { return anniversaries_; }
  /// The index of the first file that sorts after one of another listing.
  std::size_t index_after(const Entry& entry) const;

 private:
  struct Index {
    std::uint32_t folder;
    std::uint32_t file;
  };

  /// Files sort by this, then by their folder's path, and then by their name.
  std::uint64_t rank_of(const Folder& folder, std::size_t file) const;

  Folders folders_;
  Sorting sorting_;
  std::vector<Index> order_;
  std::size_t anniversaries_ = 0;
};

}  // namespace lull::library
