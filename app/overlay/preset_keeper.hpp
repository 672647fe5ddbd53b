// Keeps, renames, replaces and deletes the user's presets. Each is a step that can be undone, so
// what is replaced or deleted is only hidden until the window closes.
#pragma once

#include "app/config/preset_moves.hpp"
#include "app/config/preset_writing.hpp"
#include "app/overlay/editor.hpp"

namespace lull {

/// A method that throws has changed nothing. The user is told of what has been done.
class PresetKeeper {
 public:
  PresetKeeper(Editor& editor, OverlayHost& host, Background& background)
      : editor_(&editor), host_(&host), background_(&background) {}

  /// "My matrix", or the same with a number if that is taken.
  std::string suggested_name(std::span<const PresetInfo> presets) const;

  /// These take the look on show, and end once the background has copied its files.
  void keep(std::string_view name);
  void replace(const std::string& name);
  bool is_copying() const { return copying_.valid(); }
  /// True if that has just ended.
  bool update();

  /// Playlists and the schedule follow these, in the settings file too.
  void rename(const std::string& name, std::string_view new_name);
  void remove(const std::string& name);

 private:
  /// It is deleted once neither the keeper nor the background has it.
  using HiddenFolder = std::shared_ptr<const fs::path>;

  HiddenFolder new_hidden_folder();
  void start_copying(const fs::path& target, bool replaces);
  std::string finish_copying(const fs::path& fresh);
  void make(std::vector<PresetMoves::Move> moves);

  Editor* editor_;
  OverlayHost* host_;
  Background* background_;
  std::vector<HiddenFolder> hidden_;
  std::future<fs::path> copying_;
  fs::path target_;
  bool replaces_ = false;
};

}  // namespace lull
