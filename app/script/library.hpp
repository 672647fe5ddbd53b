// Every scene that this process can show, compiled or scripted, and the schema that they give.
//
// A schema never changes. When a script's settings do, the library makes a new one, and keeps the
// old, which scenes and background jobs may still point into.
#pragma once

#include <deque>

#include "app/base/warnings.hpp"
#include "app/config/schema.hpp"
#include "app/script/snapshot.hpp"

namespace lull {

class SceneLibrary {
 public:
  /// The user's scenes are kept in `home`. No script's setting may take one of `other_flags`.
  SceneLibrary(Catalog compiled, Warnings& warnings, std::optional<fs::path> home = {},
               std::vector<std::string> other_flags = {});

  const Schema& schema() const { return schemas_.back(); }

  /// The built-in scripts, then those at home. Each hides an earlier one of its name.
  void load();
  /// A scene that is new or has changed. If it can't be read any more, it keeps its settings.
  void put(script::Snapshot snapshot);
  /// Work for the background: it reads the scenes at home that are not in the library as it is now.
  std::function<std::vector<script::Snapshot>()> newcomers() const;
  /// Throws BadInput if no script may have the folder's name.
  void check_name(const script::Folder& folder) const;

  /// None if it is compiled or built in.
  const script::Snapshot* users_script(std::string_view name) const;
  /// Whether a later Lull will know the scene by its name.
  bool is_kept(std::string_view name) const;
  /// Copies its folder home, and returns the copy. Throws with the reason.
  fs::path keep(std::string_view name);

 private:
  void add(script::Snapshot snapshot);
  void make_schema();

  Catalog compiled_;
  Warnings* warnings_;
  std::optional<fs::path> home_;
  std::vector<std::string> other_flags_;
  std::vector<script::Snapshot> scripts_;
  std::set<fs::path> kept_;  ///< the folders that are at home, or have a copy there
  std::deque<Schema> schemas_;
};

}  // namespace lull
