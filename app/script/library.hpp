// Holds every scene that this process can show, compiled or scripted, and the schema (the list of
// all settings) that follows from them.
//
// A schema never changes. When a script's settings change, the library makes a new schema, and
// keeps the old one, which scenes and background jobs may still point into.
#pragma once

#include <deque>

#include "app/base/warnings.hpp"
#include "app/config/schema.hpp"
#include "app/script/snapshot.hpp"

namespace lull {

inline bool any_name(const std::string& /*name*/) { return true; }

class SceneLibrary {
 public:
  /// `home` is the folder of the user's scenes. `other_flags` are command-line flags already in
  /// use, which no script's setting may take.
  SceneLibrary(Catalog compiled, Warnings& warnings, std::optional<fs::path> home = {},
               std::vector<std::string> other_flags = {});

  const Schema& schema() const { return schemas_.back(); }

  /// Reads the built-in scripts, and lists those in `home` without running them. A user's script
  /// hides a built-in one of the same name.
  void load();
  /// The folders of the scripts that have not been read yet, and whose names are `wanted`.
  std::vector<script::Folder> unread(const std::function<bool(const std::string&)>& wanted) const;
  /// Reads the scripts that `unread` would list. Returns false if there were none.
  bool read(const std::function<bool(const std::string&)>& wanted);
  /// Adds new scenes and updates changed ones. A scene whose script now fails to load keeps the
  /// settings that it had.
  void put(std::vector<script::Snapshot> snapshots);
  void put(script::Snapshot snapshot) { put(std::vector{std::move(snapshot)}); }
  /// Replaces the user's script of that name with `other`, or removes it if `other` is empty, and
  /// returns the old one. Removing a script brings back any built-in scene that it hid.
  std::optional<script::Snapshot> exchange(std::string_view name,
                                           std::optional<script::Snapshot> other);
  /// Throws BadInput if no script may have the folder's name.
  void check_name(const script::Folder& folder) const;

  /// The folder of the user's scenes, or nothing if there is no place for them.
  const std::optional<fs::path>& home() const { return home_; }
  const Catalog& compiled() const { return compiled_; }
  std::span<const script::Snapshot> users_scripts() const { return scripts_; }
  /// Returns the user's script of that name, or null if there is none, as for a built-in scene.
  const script::Snapshot* users_script(std::string_view name) const;
  bool has_built_in(std::string_view name) const;
  /// Whether the name will still mean this scene the next time that Lull starts. It won't for a
  /// script that was given by a path outside `home`.
  bool is_permanent(std::string_view name) const;

 private:
  void add(script::Snapshot snapshot);
  std::vector<const script::Snapshot*> visible_scripts() const;
  void make_schema();

  Catalog compiled_;
  Warnings* warnings_;
  std::optional<fs::path> home_;
  std::vector<std::string> other_flags_;
  std::vector<script::Snapshot> built_in_;
  std::vector<script::Snapshot> scripts_;  ///< the user's scripts
  std::deque<Schema> schemas_;
};

}  // namespace lull
