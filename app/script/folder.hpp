// Gives access to a scripted scene's files, which are in a folder or built into the program. A
// scene may come from a stranger, so file names that lead out of its folder are rejected.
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

  /// The name of the scene, which is derived from the folder's name.
  const std::string& name() const { return name_; }
  /// The path is empty for a built-in scene.
  const fs::path& path() const { return path_; }
  /// The file's name as messages show it, such as "snow/scene.lua".
  std::string label(std::string_view file) const;

  /// These return a file's path and its text. They throw BadInput unless it is a regular file
  /// inside the folder.
  fs::path file(std::string_view name) const;
  std::string source(std::string_view name) const;

  /// A hash that changes whenever a file in the folder is saved, added or removed.
  std::uint64_t stamp() const;
  /// Copies the folder to `target`, which must not exist. If that fails, it removes the partial
  /// copy and throws.
  void copy_to(const fs::path& target) const;

 private:
  Folder() = default;

  std::string name_;
  fs::path path_;
};

/// Takes the path of a scene's folder or of its scene.lua. Returns nothing if there is no
/// scene.lua.
std::optional<Folder> folder_at(const fs::path& path);
/// Returns the scenes' folders inside `parent`, sorted by name.
std::vector<Folder> folders_in(const fs::path& parent);

}  // namespace lull::script
