// What the overlay's pages do to the settings: check an edit, remember why one was refused, choose
// what is on show, undo, and save.
#pragma once

#include "app/config/bin.hpp"
#include "app/config/folder_moves.hpp"
#include "app/overlay/history.hpp"
#include "app/overlay/overlay_host.hpp"
#include "app/overlay/question.hpp"
#include "app/overlay/stand_in.hpp"
#include "app/overlay/waiting_edits.hpp"
#include "app/script/library.hpp"

namespace lull {

/// Where a window's settings came from.
struct SettingsOrigin {
  std::optional<fs::path> file;  ///< where Save writes
  Configuration configuration;
  bool has_read_file = true;
};

class Editor {
 public:
  struct Refusal {
    std::string text;
    std::string reason;
  };

  Editor(SceneLibrary& library, const SettingsOrigin& origin, OverlayHost& host, AssetCache& assets,
         Background& background, desktop::Trash trash);

  const Schema& schema() const { return *schema_; }
  const std::optional<fs::path>& file() const { return file_; }
  /// That file and the usual one, which a saver reads.
  std::vector<fs::path> settings_files() const;
  SceneLibrary& library() const { return *library_; }
  /// It is shared with any copying that is still under way as the window closes.
  const std::shared_ptr<Bin>& bin() const { return bin_; }
  OverlayHost& host() const { return *host_; }
  Draft& draft() { return draft_; }
  /// The draft's values, as of the last `sync`.
  const Settings& values() const { return values_; }
  /// All that a saver would run with, even the edits that still wait for Apply.
  Configuration configuration() const { return completed(draft_.shown()); }
  /// What the window runs with.
  const Configuration& applied() const { return applied_; }

  void attend(Attention attention);
  /// Hands the draft's changes to the running scene, and makes them a step that can be undone. See
  /// `History::note` for the `gesture`.
  void sync(const std::string& gesture = "");
  /// Takes in what the background has read. True if there was something.
  bool update();

  /// The overlay asks it as soon as no other dialog is open.
  void ask(Question question) { question_ = std::move(question); }
  std::optional<Question> take_question() { return std::exchange(question_, std::nullopt); }

  /// Together with the `others`. A file is first read in the background. Whatever overrides the
  /// setting is set aside. Returns the refusal, if there is one at once.
  const Refusal* set(const Setting& setting, std::string_view text, Settings others = {});
  /// The path that was given for it, while that file is being read.
  std::optional<std::string> waiting_value(const Setting& setting) const {
    return waiting_.value_for(setting.name());
  }
  /// Why the last edit of this setting was refused, if it was.
  const Refusal* refusal(const Setting& setting) const;
  void forget_refusals() { refusals_.clear(); }
  void revert();

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo() { undo_or_redo(&History::undo); }
  void redo() { undo_or_redo(&History::redo); }
  /// Makes the change and these edits as one step. Throws, and does nothing, if the change does.
  void change_disk(const DiskChange& change, const Settings& edits);
  /// These have been written to the settings file, which may have a new schedule too. The
  /// presets and the library may have changed as well.
  void note_saved(const Settings& changes);
  /// Grows whenever the user's presets may have changed.
  int preset_changes() const { return preset_changes_; }

  /// What takes turns: presets, or scenes by name. Empty if one scene stays.
  std::vector<std::string> playlist() const;
  /// The same, or else the saved one that a flag has put aside.
  std::vector<std::string> playlist_to_edit() const;
  void set_playlist(std::span<const std::string> entries);
  /// What it looks like in its turn. Nothing if it can't be read.
  std::optional<Settings> look_of(const std::string& entry) const;
  bool has_schedule() const { return !schedule_.empty(); }

  /// The scene whose settings to show.
  const SceneType& scene() const;
  /// Where there is a playlist, that stays, and the scene shows only for now.
  void choose_scene(const SceneType& type);
  /// Makes the scene on show the only one.
  void drop_playlist();
  void next_scene();

  /// Takes the library's new schema, with what the file has for settings that are new in it.
  void follow_library();
  /// Shows it in place of the playlist, which Save will not store.
  void try_scene(const std::string& name);
  void end_trial() { stand_in_.end_trial(); }

  /// Gives its scene its whole look, and leaves all else alone.
  void use_preset(std::string_view name_or_folder);
  /// Whether a flag shapes the look on show, so that a later Lull will look otherwise.
  bool has_look_from_flags() const;
  bool edits_usual_file() const;
  /// False if it failed, or must wait for a file to be read or for an answer. The user is told how
  /// it ends.
  bool save();
  bool is_about_to_save() const { return is_about_to_save_; }

 private:
  const Setting& scene_setting() const { return schema_->general().row(&General::scenes); }
  const Setting& playlist_setting() const { return schema_->general().row(&General::playlist); }
  Configuration completed(Configuration layers) const;
  /// False if it has the library's schema already.
  bool take_schema();
  void read_playlist();
  void edit_once_read(const Settings& edits);
  void edit(const Settings& edits);
  void undo_or_redo(void (History::*way)(Draft&));

  // In editor_saving.cpp.
  bool save_now();
  std::vector<std::string> scenes_named_in(const Settings& settings) const;
  void check_that_files_are_there(const Settings& changes);

  SceneLibrary* library_;
  const Schema* schema_;
  std::optional<fs::path> file_;
  bool has_read_file_;
  OverlayHost* host_;

  std::shared_ptr<Bin> bin_;
  Draft draft_;
  History history_;
  Schedule schedule_;
  PresetValues presets_;
  std::set<std::string> unreadable_;  ///< of the playlist's entries
  int preset_changes_ = 0;
  std::string spare_seed_ = pick_seed();
  StandIn stand_in_;
  Settings values_;
  Configuration applied_;
  WaitingEdits waiting_;
  bool is_about_to_save_ = false;  ///< once no edit waits
  bool scenes_are_stale_ = false;  ///< the run has yet to hear of a change to the library
  std::map<std::string, Refusal> refusals_;
  std::optional<Question> question_;
};

}  // namespace lull
