// Saves the edited settings to the settings file. The file is written in the background, since
// another Lull process may have it locked.
#pragma once

#include "app/overlay/editor.hpp"

namespace lull {

class SettingsSaver {
 public:
  explicit SettingsSaver(const Workbench& bench) : bench_(bench) {}

  /// Saves, tells the user the result, and calls `on_saved` after a success. It first waits for
  /// edits whose files are being read, and may ask a question.
  void save(std::function<void()> on_saved = {});
  bool is_busy() const { return is_wanted_ || writing_.is_active(); }
  /// Call it in each iteration of the loop. Returns true if a save has just ended.
  bool update();

  /// Whether a command-line flag changes the picture. If so, Save can't reproduce what is on show.
  bool has_look_from_flags() const;

 private:
  void start();
  void write(std::function<void()> on_saved);
  void finish();
  /// The values that Save would write, at the top of the file and in each part.
  std::vector<Settings> changes() const;
  std::vector<std::string> scenes_named_in(const Settings& settings) const;
  void check_that_files_are_there(const Settings& changes, const fs::path& file);

  Workbench bench_;
  bool is_wanted_ = false;
  std::function<void()> on_next_saved_;

  // The save that is under way.
  Job<std::optional<fs::path>> writing_;
  std::optional<Draft> written_;
  std::function<void()> on_saved_;
};

}  // namespace lull
