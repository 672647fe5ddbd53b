// Finds the symbolic links that lead out of a preset's folder.
#pragma once

#include <map>

#include "app/base/files.hpp"

namespace lull {

/// It remembers the folders of pictures that have passed, and lists one again only once a name in
/// it has changed. So asking each second costs the same for any number of pictures. It is for one
/// thread at a time.
class LinkChecks {
 public:
  /// For a folder, each of its pictures must stay inside too.
  bool stays_inside(const fs::path& path, const fs::path& preset);

 private:
  std::map<std::pair<fs::path, fs::path>, fs::file_time_type> passed_;
};

}  // namespace lull
