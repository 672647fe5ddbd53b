// Finds out when photos were taken. That means opening each file, so the answers are remembered in
// the user's state folder, under a hash of the file's path, size and time.
#pragma once

#include "app/art/image/reader.hpp"
#include "app/art/library/folder.hpp"

namespace lull::library {

class Dates {
 public:
  /// Unless it `remembers`, it only uses what others have written down.
  Dates(const std::string& root, ImageReader& reader, bool remembers);
  ~Dates() { write_down(); }
  Dates(const Dates&) = delete;
  Dates& operator=(const Dates&) = delete;

  /// Returns 0 for a file that can't be read. Throws BadPicture if the disk does not answer.
  Date of(const Folder& folder, std::size_t file);
  /// Call this once every file has been asked for, to forget those that have changed or gone.
  void forget_the_rest();

 private:
  struct Record {
    std::uint64_t key;
    Date date;
    bool is_used;
  };

  void write_down();

  fs::path file_;
  ImageReader& reader_;
  bool remembers_;
  std::vector<Record> known_;  ///< sorted by key
  std::vector<Record> learnt_;
  std::size_t written_ = 0;  ///< how many of `learnt_` are in the file
};

}  // namespace lull::library
