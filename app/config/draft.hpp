// Holds the settings while the user edits them in Lull's window. Values are kept apart by source,
// because Save must store the user's edits but not values that came only from the command line.
//
// An edit goes to the selected part of the file. If its setting can't stand there, it goes to the
// next wider one: the frame rate of an entry of the kiosk's schedule is the kiosk's.
#pragma once

#include "app/config/part_draft.hpp"

namespace lull {

class Draft {
 public:
  Draft(const Schema& schema, const Configuration& configuration)
      : schema_(&schema),
        saved_(configuration.saved),
        given_(configuration.given),
        parts_(configuration.parts),
        selection_{configuration.where} {}

  /// Changes to a new schema, and drops the values that it does not allow. Settings that are new in
  /// it take their values from `in_file`.
  void follow_schema(const Schema& schema, const Settings& in_file);
  const Schema& schema() const { return *schema_; }

  const Selection& selection() const { return selection_; }
  void select(const Selection& selection) { selection_ = selection; }
  const PartDraft& parts() const { return parts_; }

  /// Returns the configuration that the scene uses. An edit of a setting that the command line
  /// overrides goes into the `given` layer. Any other edit goes into `saved`, so that presets and
  /// the schedule override it now, just as they will after Save. If a part is selected, `saved` is
  /// merged up to that part, and the look that the command line gave is left out.
  Configuration running() const { return selected_in(edits_, parts_.applied()); }
  /// Returns what the settings panel shows, which includes the edits that wait for Apply.
  Configuration shown() const { return selected_in(layered(edits_, pending_), parts_.shown()); }
  /// The same with nothing merged, so that it holds for every monitor.
  Configuration whole() const { return with(layered(edits_, pending_), parts_.shown()); }
  Settings values() const;
  /// Whether both hold the same values, whatever is selected.
  bool has_values_of(const Draft& other) const;

  /// While this is true, edits take effect at once, except for settings that wait for Apply.
  bool live() const { return live_; }
  void set_live(bool live);

  /// Records an edit. The caller must have validated the value.
  void edit(const Setting& setting, const std::string& value);
  void edit(const Settings& values) {
    for (const auto& [name, value] : values) edit(schema_->named(name), value);
  }
  /// Calls `change` to edit the parts. If the selected entry has then gone, its place is selected.
  void edit_parts(const std::function<void(PartDraft&)>& change);

  /// Returns the selection that takes the edits of this setting.
  Selection home_of(const Setting& setting) const;
  /// Whether the setting has a value in a part, which `inherit` would take out.
  bool has_own(const Setting& setting) const;
  void inherit(const Setting& setting);

  /// Gives the place the look on show, and selects it. The edits that were made for all places, or
  /// for the one selected, move there. `chosen` is laid over the look.
  void give_look_to(Place place, const Settings& chosen);

  /// Returns the values of some settings that must change, as after a preset has been renamed.
  using Mender = std::function<Settings(const Settings&)>;
  /// Works out the mender's edits for the top of the file and each part, and returns a function
  /// that makes them.
  std::function<void()> plan_mending(const Mender& mender);

  bool is_pending(const Setting& setting) const;
  bool has_pending() const { return !pending_.empty() || parts_.shown() != parts_.applied(); }
  void apply();
  /// Drops the edits that wait for Apply or, if there are none, all edits since the last save.
  void revert();

  /// Returns the values that Save would change at the top of the file.
  Settings unsaved() const;
  PartChanges unsaved_parts() const { return {parts_.saved(), parts_.shown()}; }
  bool has_unsaved() const { return !unsaved().empty() || parts_.shown() != parts_.saved(); }
  /// Records that `written`, an earlier copy of this draft, has been saved. Later edits stay.
  void mark_saved(const Draft& written);
  /// Records values that other code has written to the settings file, and the file's parts now.
  void note_saved(const Settings& changes, const Parts& in_file);

  /// Goes back to an earlier copy's values. Those that now differ from the file count as unsaved.
  void restore(const Draft& earlier);

 private:
  Configuration with(const Settings& edits, const Parts& parts) const;
  Configuration selected_in(const Settings& edits, const Parts& parts) const;
  void edit_top(const Setting& setting, const std::string& value);
  Settings take_edits_of(const Selection& from);
  void move_entries_to(Place place);
  void drop_invalid();

  const Schema* schema_;

  // Each of these layers overrides the ones declared before it.
  Settings saved_;
  Settings given_;  ///< from the command line
  Settings edits_;
  Settings pending_;  ///< edits that wait for Apply

  PartDraft parts_;
  Selection selection_;
  bool live_ = true;
};

}  // namespace lull
