// The settings of a window while the user changes them. It keeps apart where each value came from,
// because Save stores what the user chose here and never what only a flag gave.
#pragma once

#include "app/config/configuration.hpp"

namespace lull {

class Draft {
 public:
  Draft(const Schema& schema, Settings saved, Settings given)
      : schema_(&schema), saved_(std::move(saved)), given_(std::move(given)) {}

  /// Drops the values that it does not allow. Settings that are new take theirs from `in_file`.
  void follow_schema(const Schema& schema, const Settings& in_file);

  /// What the scene runs with. An edit stands where its value came from, so that a playlist's
  /// presets and a schedule outrank it now as they will once it is saved.
  Configuration running() const { return with(edits_); }
  /// What the overlay shows: the same, with the pending edits.
  Configuration shown() const { return with(layered(edits_, pending_)); }
  Settings values() const { return shown().settings(); }
  const Schema& schema() const { return *schema_; }

  /// Edits take effect at once while this is on, except of settings that always wait.
  bool live() const { return live_; }
  void set_live(bool live);

  /// The value must be valid.
  void edit(const Setting& setting, const std::string& value);

  void edit(const Settings& values) {
    for (const auto& [name, value] : values) edit(schema_->named(name), value);
  }
  bool is_pending(const Setting& setting) const { return pending_.contains(setting.name()); }
  bool has_pending() const { return !pending_.empty(); }
  void apply();
  /// Drops the pending edits; if there are none, all edits since the last save.
  void revert();

  /// What Save would change in the file.
  Settings unsaved() const;
  void mark_saved();
  /// These were written to the file by other means.
  void note_saved(const Settings& changes) {
    saved_ = layered(saved_, changes);
    drop_invalid();
  }

  /// Takes the values that an earlier copy had. What has been saved since counts as unsaved again.
  void restore(const Draft& earlier);

 private:
  Configuration with(const Settings& edits) const;
  void drop_invalid();

  const Schema* schema_;

  // From the bottom up: each overrides those before it.
  Settings saved_;
  Settings given_;
  Settings edits_;
  Settings pending_;

  bool live_ = true;
};

}  // namespace lull
