#include "app/config/link_checks.hpp"

#include "app/base/picture_folder.hpp"

namespace lull {
namespace {

bool has_link_out(const fs::path& pictures, const fs::path& preset) {
  std::error_code error;
  for (fs::directory_iterator entry(pictures, error), end; entry != end; entry.increment(error)) {
    if (entry->is_symlink(error) && is_named_as_picture(*entry) && !is_inside(*entry, preset))
      return true;
  }
  return false;
}

}  // namespace

bool LinkChecks::stays_inside(const fs::path& path, const fs::path& preset) {
  if (!is_inside(path, preset)) return false;
  std::error_code error;
  if (!fs::is_directory(path, error)) return true;
  const fs::file_time_type changed = fs::last_write_time(path, error);
  const auto earlier = passed_.find({path, preset});
  if (earlier != passed_.end() && earlier->second == changed) return true;
  if (has_link_out(path, preset)) return false;
  // Some disks count time in steps of two seconds, so a recent time could hide a later change.
  const auto age = std::chrono::abs(fs::file_time_type::clock::now() - changed);
  if (!error && age > std::chrono::seconds(2)) passed_[{path, preset}] = changed;
  return true;
}

}  // namespace lull
