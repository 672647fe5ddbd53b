// Keeps, renames, replaces and deletes the user's presets. Each is a step that can be undone, so
// what is replaced or deleted is only hidden until the window closes.
#pragma once

#include "app/config/preset_writing.hpp"
#include "app/overlay/editor.hpp"

namespace lull {

/// Each method throws with the reason, and then has changed nothing.
class PresetKeeper {
 public:
  explicit PresetKeeper(Editor& editor) : editor_(&editor) {}
  ~PresetKeeper();
  PresetKeeper(const PresetKeeper&) = delete;
  PresetKeeper& operator=(const PresetKeeper&) = delete;

  /// "My matrix", or the same with a number if that is taken.
  std::string suggested_name(std::span<const PresetInfo> presets) const;

  /// The look on show. Returns its folder.
  fs::path keep(std::string_view name);
  void replace(const std::string& name);
  /// Playlists and the schedule follow it, in the settings file too.
  void rename(const std::string& name, std::string_view new_name);
  void remove(const std::string& name);

 private:
  using Moves = std::vector<std::pair<fs::path, fs::path>>;

  fs::path new_hidden_folder() { return hidden_.emplace_back(hidden_preset_folder()); }
  fs::path written_look(const fs::path& replaced);
  Source saved() const;
  void move(const PresetMove& preset);
  void make(const Moves& moves, const Settings& saved_before, const Settings& saved_after,
            const Settings& edits);

  Editor* editor_;
  std::vector<fs::path> hidden_;
};

}  // namespace lull
