// A holding place for the presets, scenes and pictures that the user removes or replaces in Lull's
// window, so that the step can be undone. They may be the user's only copies, so none is ever
// deleted: they go to the system's trash when the window closes.
#pragma once

#include <vector>

#include "app/base/files.hpp"
#include "app/desktop/trash.hpp"
#include "app/os/system.hpp"

namespace lull {

class Bin {
 public:
  /// `homes` are the folders that items are removed from. Each gets its own hidden bin folder,
  /// since a rename can't cross to another disk.
  Bin(std::vector<fs::path> homes, desktop::Trash trash)
      : homes_(std::move(homes)), trash_(std::move(trash)) {}
  /// Moves the contents of this bin, and of any that a crashed Lull has left, to the trash. What
  /// the trash refuses stays for the next try, and the next window warns of it.
  ~Bin();
  Bin(const Bin&) = delete;
  Bin& operator=(const Bin&) = delete;

  /// Returns an unused path in the bin that ends in `name`, for an item that is now in `home`.
  fs::path new_place(const fs::path& home, const fs::path& name);

  /// Whether the path is in any window's bin.
  static bool holds(const fs::path& path);

 private:
  void empty(const fs::path& bin) const;
  void throw_away(const fs::path& item, const fs::path& home) const;

  std::vector<fs::path> homes_;
  desktop::Trash trash_;
  std::string name_;                ///< the hidden folders' name; empty until the first use
  std::unique_ptr<os::Lock> lock_;  ///< keeps other windows from emptying this bin
  int places_ = 0;
};

}  // namespace lull
