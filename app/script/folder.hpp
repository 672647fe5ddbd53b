// Where a scripted scene's files are: in a folder, or built into the program. It may come from a
// stranger, so no name leads out of it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/base/files.hpp"

namespace lull::script {

inline constexpr std::string_view main_file = "scene.lua";
inline constexpr int most_source_mb = 1;

class Folder {
 public:
  explicit Folder(const fs::path& path);
  static Folder built_in(std::string name);

  /// The scene's.
  const std::string& name() const { return name_; }
  /// Empty if it is built in.
  const fs::path& path() const { return path_; }
  /// "snow/scene.lua", for messages.
  std::string label(std::string_view file) const;

  /// These throw BadInput for a file that is not a plain one inside the folder.
  fs::path file(std::string_view name) const;
  std::string source(std::string_view name) const;

  /// Changes whenever a file in it is saved, added or removed.
  std::uint64_t stamp() const;
  /// Whole or not at all, to a place that is free. Throws with the reason.
  void copy_to(const fs::path& target) const;

 private:
  Folder() = default;

  std::string name_;
  fs::path path_;
};

/// The folder, given that or its scene.lua. Nothing if it has no such file.
std::optional<Folder> folder_at(const fs::path& path);
/// Those inside `parent`, in name order.
std::vector<Folder> folders_in(const fs::path& parent);

}  // namespace lull::script
