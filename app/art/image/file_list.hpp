// A list of files that Lull remembers in the user's state folder, and that all its processes share.
// Each line has a number (the file's "mark"), a space and a path. The user may delete lines.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "app/os/path.hpp"

namespace lull {

/// Any thread may use it.
class FileList {
 public:
  using Marks = std::map<std::string, std::uint64_t, std::less<>>;

  explicit FileList(std::string_view name);

  /// The same object is returned for as long as the list does not change.
  std::shared_ptr<const Marks> marks();
  std::optional<std::uint64_t> mark_of(const std::string& path);

  /// Returns false if the change can't be written down, so that only this process knows of it.
  bool change(const std::function<void(Marks&)>& edit);

 private:
  void read_if_changed();

  fs::path file_;
  std::mutex mutex_;
  std::uint64_t stamp_ = 0;
  std::shared_ptr<const Marks> marks_ = std::make_shared<Marks>();
};

}  // namespace lull
