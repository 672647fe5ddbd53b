#include "app/config/bin.hpp"

#include <algorithm>

#include "app/base/print.hpp"
#include "app/base/warning_log.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

constexpr std::string_view bin_extension = "removed";

bool is_bin(const fs::path& path) {
  return to_text(path.filename()).starts_with(".lull-") && extension_of(path) == bin_extension;
}

/// Removes the path only if it is an empty folder, and returns whether it did.
bool remove_if_empty(const fs::path& folder) {
  std::error_code not_empty;
  return fs::is_directory(fs::symlink_status(folder, not_empty)) && fs::remove(folder, not_empty);
}

}  // namespace

Bin::~Bin() {
  try {
    WarningLog(WarningLog::window_mode).clear();
    for (const fs::path& home : homes_) {
      for (const fs::path& folder : list_folder(home)) {
        if (!is_bin(folder)) continue;
        const std::string name = to_text(folder.filename());
        const std::unique_ptr<os::Lock> abandoned = name == name_ ? nullptr : os::try_lock(name);
        if (name == name_ || abandoned) empty(folder);
      }
    }
  } catch (const std::exception&) {
    return;  // the next window to close will try the remaining items
  }
}

fs::path Bin::new_place(const fs::path& home, const fs::path& name) {
  if (name_.empty()) {
    name_ = temporary_name(bin_extension);
    lock_ = os::try_lock(name_);
  }
  const fs::path place = home / name_ / std::to_string(++places_);
  make_folders(place);
  return place / name;
}

bool Bin::holds(const fs::path& path) { return std::any_of(path.begin(), path.end(), is_bin); }

void Bin::empty(const fs::path& bin) const {
  for (const fs::path& place : list_folder(bin)) {
    for (const fs::path& item : list_folder(place)) {
      try {
        if (!remove_if_empty(item)) throw_away(item, bin.parent_path());
      } catch (const std::exception& error) {
        const std::string warning =
            formatted("can't move {} to the trash: {}", shown(item), printable(error.what()));
        print_error_line("lull: warning: " + warning);
        WarningLog(WarningLog::window_mode).add(warning);
      }
    }
    remove_if_empty(place);
  }
  remove_if_empty(bin);
}

/// Moves the item back to `home` and from there to the trash, so that the trash's Restore command
/// puts it in `home` and not in the hidden bin.
void Bin::throw_away(const fs::path& item, const fs::path& home) const {
  const fs::path at_home = free_name(home / item.filename());
  fs::rename(item, at_home);
  try {
    trash_(at_home);
  } catch (const std::exception&) {
    fs::rename(at_home, item);
    throw;
  }
}

}  // namespace lull
