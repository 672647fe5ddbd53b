// The settings of a window while the user changes them. It keeps apart where each value came from,
// because Save stores what the user chose here and never what only a flag gave.
#pragma once

#include "app/config/schema.hpp"

namespace lull {

class Draft {
 public:
  Draft(const Schema& schema, Settings saved, Settings given)
      : schema_(&schema), saved_(std::move(saved)), given_(std::move(given)) {}

  /// Drops the values that it does not allow. Settings that are new take theirs from `in_file`.
  void follow_schema(const Schema& schema, const Settings& in_file);

  /// What the scene runs with.
  Settings running() const;
  /// What the overlay shows: the same, with the pending edits.
  Settings shown() const { return layered(running(), pending_); }

  /// Edits take effect at once while this is on, except of settings that always wait.
  bool live() const { return live_; }
  void set_live(bool live);

  /// The value must be valid.
  void edit(const Setting& setting, const std::string& value);
  /// Edits each of the preset's settings, and takes back what the preset before it set.
  void use_preset(const Settings& preset);
  /// Whether the last preset's values all still stand.
  bool shows_preset() const { return layered(shown(), last_preset_) == shown(); }
  /// Takes effect at once, and is never saved.
  void set_for_now(const Setting& setting, const std::string& value) {
    for_now_[setting.name()] = value;
  }

  bool is_pending(const Setting& setting) const { return pending_.contains(setting.name()); }
  bool has_pending() const { return !pending_.empty(); }
  void apply();
  /// Drops the pending edits; if there are none, all edits since the last save.
  void revert();

  /// What Save would change in the file.
  Settings unsaved() const;
  void mark_saved();

 private:
  void accept(const std::string& name, const std::string& value);

  const Schema* schema_;

  // From the bottom up: each overrides those before it.
  Settings saved_;
  Settings given_;
  Settings edits_;
  Settings for_now_;
  Settings pending_;

  Settings last_preset_;
  bool live_ = true;
};

}  // namespace lull
