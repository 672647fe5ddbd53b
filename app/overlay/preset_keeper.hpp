// Creates, renames, replaces and deletes the user's presets, each as a step that can be undone. A
// preset is a folder that holds a look: a scene's name with its settings, and the files they use.
#pragma once

#include "app/config/folder_moves.hpp"
#include "app/config/preset_writing.hpp"
#include "app/overlay/editor.hpp"

namespace lull {

/// A method that throws has changed nothing. One that succeeds may show the user a message.
class PresetKeeper {
 public:
  explicit PresetKeeper(const Workbench& bench) : bench_(bench) {}

  /// "My matrix", or the same with a number if that is taken.
  std::string suggested_name(std::span<const PresetInfo> presets) const;

  /// These two store the look on show as a preset. A background job copies the look's files. If
  /// there are more than a few pictures, the user is asked first.
  void keep(std::string_view name);
  void replace(const std::string& name);
  bool is_copying() const { return copying_.is_active(); }
  /// Finishes `keep` or `replace` once the background job is done. Returns true if it just ended.
  bool update();

  /// These two also update each playlist and schedule that names the preset, even saved ones.
  void rename(const std::string& name, std::string_view new_name);
  void remove(const std::string& name);

 private:
  /// The state of a look that is being written as a preset.
  struct Work {
    fs::path target;
    fs::path fresh;  ///< a hidden folder that is written first, and then moved to `target`
    PresetPlan plan{};
    std::uintmax_t picture_bytes = 0;
    bool is_written = false;
    int files_left_out = 0;
  };

  void start(const fs::path& target, bool replaces);
  void plan_and_write(const fs::path& target, bool replaces);
  void ask_before_copying(const Work& work);
  void write(Work work);
  void finish_keeping(const Work& work);
  void finish_replacing(const Work& work);
  void offer_to_remove(const fs::path& preset, const std::vector<fs::path>& files);
  void remove_files(const fs::path& preset, const std::vector<fs::path>& files);
  std::vector<FolderMoves::Move> moves_into(const fs::path& preset, const fs::path& fresh) const;
  fs::path place_in_bin(const std::string& name) const;
  void make(std::vector<FolderMoves::Move> moves);

  Workbench bench_;
  Job<Work> copying_;
};

}  // namespace lull
