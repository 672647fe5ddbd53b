// Holds the settings while the user edits them in Lull's window. Values are kept apart by source,
// because Save must store the user's edits but not values that came only from the command line.
#pragma once

#include "app/config/configuration.hpp"

namespace lull {

class Draft {
 public:
  Draft(const Schema& schema, Settings saved, Settings given)
      : schema_(&schema), saved_(std::move(saved)), given_(std::move(given)) {}

  /// Changes to a new schema, and drops the values that it does not allow. Settings that are new in
  /// it take their values from `in_file`.
  void follow_schema(const Schema& schema, const Settings& in_file);

  /// Returns the configuration that the scene uses. An edit of a setting that the command line
  /// overrides goes into the `given` layer. Any other edit goes into `saved`, so that presets and
  /// the schedule override it now, just as they will after Save.
  Configuration running() const { return with(edits_); }
  /// Returns what the settings panel shows, which includes the edits that wait for Apply.
  Configuration shown() const { return with(layered(edits_, pending_)); }
  Settings values() const { return shown().settings(); }
  const Schema& schema() const { return *schema_; }

  /// While this is true, edits take effect at once, except for settings that wait for Apply.
  bool live() const { return live_; }
  void set_live(bool live);

  /// Records an edit. The caller must have validated the value.
  void edit(const Setting& setting, const std::string& value);

  void edit(const Settings& values) {
    for (const auto& [name, value] : values) edit(schema_->named(name), value);
  }
  bool is_pending(const Setting& setting) const { return pending_.contains(setting.name()); }
  bool has_pending() const { return !pending_.empty(); }
  void apply();
  /// Drops the edits that wait for Apply or, if there are none, all edits since the last save.
  void revert();

  /// Returns the values that Save would change in the file.
  Settings unsaved() const;
  void mark_saved();
  /// Records values that other code has written to the settings file.
  void note_saved(const Settings& changes) {
    saved_ = layered(saved_, changes);
    drop_invalid();
  }

  /// Goes back to an earlier copy's values. Those that now differ from the file count as unsaved.
  void restore(const Draft& earlier);

 private:
  Configuration with(const Settings& edits) const;
  void drop_invalid();

  const Schema* schema_;

  // Each of these layers overrides the ones declared before it.
  Settings saved_;
  Settings given_;  ///< from the command line
  Settings edits_;
  Settings pending_;  ///< edits that wait for Apply

  bool live_ = true;
};

}  // namespace lull
