// Takes the edits made in the settings panel: checks each one, makes it a step that can be undone,
// and hands the result to the running scene. The edited settings are kept in a `Draft`.
#pragma once

#include "app/config/presets.hpp"
#include "app/overlay/dialogs.hpp"
#include "app/overlay/history.hpp"
#include "app/overlay/scene_chooser.hpp"
#include "app/overlay/user_files.hpp"
#include "app/overlay/waiting_edits.hpp"

namespace lull {

class Editor {
 public:
  /// Why a setting did not take what was typed.
  struct Error {
    std::string text;
    std::string reason;
  };

  Editor(UserFiles& files, const Configuration& configuration, OverlayHost& host, Assets& assets,
         Background& background);

  const Schema& schema() const { return draft_.schema(); }
  Draft& draft() { return draft_; }
  SceneChooser& chooser() { return chooser_; }
  const History& history() const { return history_; }
  const WaitingEdits& waiting() const { return waiting_; }
  /// The draft's values, as of the last `sync`.
  const Settings& values() const { return values_; }
  /// The settings whose last edit failed, by name.
  std::map<std::string, Error>& errors() { return errors_; }
  /// The configuration of what is selected, including the edits that still wait for Apply.
  Configuration configuration() const;
  /// The settings that have been edited since the selection last changed.
  const std::set<std::string>& edited() const { return edited_; }
  /// All the settings of the scene on show.
  Settings look_on_show() const { return whole_look(chooser_.scene(), values_); }
  /// The configuration that the window's scenes are running with now.
  const Configuration& applied() const { return applied_; }

  const Selection& selection() const { return draft_.selection(); }
  /// Edits and previews that from now on. For an entry of the schedule, it previews its hours.
  void select(const Selection& selection);
  /// The time of day and of the week that the window shows.
  std::tm previewed_time() const;
  bool previews_another_hour() const { return clock_shift_s_ != 0; }
  /// Previews the next time that it is that long after Sunday's first midnight.
  void preview_hour(int second_of_week);
  void preview_present() { clock_shift_s_ = 0; }
  /// Gives the place the look on show without changing any other, and selects it.
  void give_look_to(Place place);

  /// Edits `setting` together with the `others`, and turns off whatever overrides `setting`. An
  /// edit that names a file waits until the file is read. Returns null, or why `text` is invalid.
  const Error* set(const Setting& setting, std::string_view text, Settings others = {});
  /// Takes the setting out of the selected part, so that it has the value of the wider ones again.
  void inherit(const Setting& setting) {
    errors_.erase(setting.name());
    draft_.inherit(setting);
  }
  /// Sets all the settings of the preset's scene as the preset has them, and changes no others.
  void use_preset(std::string_view name_or_folder);
  void revert();
  void undo() { undo_or_redo(&History::undo); }
  void redo() { undo_or_redo(&History::redo); }
  /// Makes the change and the mender's edits as one undo step. If the change throws, no edit is
  /// made.
  void change_disk(const DiskChange& change, const Draft::Mender& mender = {});
  /// Call this when the user's files or the library may have changed. `saved` holds the values that
  /// were just written to the settings file.
  void follow_files(const Settings& saved = {});
  /// Like `follow_files`, for scripts that the window has read by itself. It adds no undo step.
  void follow_library() {
    follow_files();
    history_.note_without_step(draft_);
  }
  /// Has the next `sync` make the scenes anew, after a script has been moved or replaced.
  void reload_scenes() { scenes_are_stale_ = true; }

  /// Hands the draft's changes to the running scene, and makes them a step that can be undone.
  /// Calls in a row with the same non-empty `gesture`, such as one slider's drag, make one step.
  void sync(const std::string& gesture = "");
  /// Makes or rejects the edits whose files have now been read. Returns true if there were any.
  bool update();

 private:
  Configuration completed(Configuration layers) const;
  /// Moves the previewed time into the selected hours, if it is outside them.
  void preview_selected_hours();
  Settings with_right_photos(Settings look);
  void edit_once_read(const Settings& edits);
  void edit(const Settings& edits);
  void undo_or_redo(void (History::*way)(Draft&));

  UserFiles* files_;
  OverlayHost* host_;
  Draft draft_;
  History history_{draft_};
  Settings values_ = draft_.values();
  SceneChooser chooser_{draft_, values_, *host_};
  std::string spare_seed_;
  Configuration applied_;
  WaitingEdits waiting_;
  bool scenes_are_stale_ = false;  ///< a script has changed, and `sync` must reload the scenes
  std::map<std::string, Error> errors_;
  std::set<std::string> edited_;
  std::int64_t clock_shift_s_ = 0;
  std::string photos_of_preset_;  ///< those that the last preset named
  std::string users_photos_;      ///< those from before that
};

/// The references that the overlay's pages and commands work with. It is cheap to copy.
struct Workbench {
  OverlayHost& host;
  Background& background;
  UserFiles& files;
  Editor& editor;
  library::Library& library;
  /// A question that is put here is asked as soon as no other dialog is open.
  std::optional<Question>& question;
};

}  // namespace lull
