#include "app/config/draft.hpp"

#include <utility>

namespace lull {

void Draft::follow_schema(const Schema& schema, const Settings& in_file) {
  for (const auto& entry : in_file) {
    if (schema_->find(entry.first) == nullptr) saved_.insert(entry);
  }
  schema_ = &schema;
  drop_invalid();
}

void Draft::set_live(bool live) {
  live_ = live;
  edit(std::exchange(pending_, {}));
}

void Draft::edit(const Setting& setting, const std::string& value) {
  const std::string name = setting.name();
  pending_.erase(name);
  if (live_ && !setting.waits_for_apply) {
    edits_[name] = value;
  } else if (value != value_of(setting, values())) {
    pending_[name] = value;
  }
}

void Draft::apply() {
  for (const auto& [name, value] : std::exchange(pending_, {})) edits_[name] = value;
}

void Draft::revert() { (has_pending() ? pending_ : edits_).clear(); }

Settings Draft::unsaved() const {
  Settings changes = layered(edits_, pending_);
  std::erase_if(changes, [&](const auto& change) {
    return change.second == value_of(schema_->named(change.first), saved_);
  });
  return changes;
}

void Draft::mark_saved() {
  apply();
  for (const auto& [name, value] : std::exchange(edits_, {})) {
    saved_[name] = value;
    given_.erase(name);
  }
}

void Draft::restore(const Draft& earlier) {
  given_ = earlier.given_;
  edits_ = earlier.edits_;
  pending_ = earlier.pending_;
  for (const Setting* setting : schema_->settings()) {
    // A script that had not been read yet has no values in the earlier copy.
    if (earlier.schema_->find(setting->name()) == nullptr) continue;
    const std::string before = value_of(*setting, earlier.saved_);
    if (before != value_of(*setting, saved_) && !given_.contains(setting->name()))
      edits_.emplace(setting->name(), before);
  }
  drop_invalid();
  set_live(live_);
}

Configuration Draft::with(const Settings& edits) const {
  Configuration all{.saved = saved_, .given = given_};
  for (const auto& [name, value] : edits)
    (overrides(given_, name) ? all.given : all.saved)[name] = value;
  return all;
}

void Draft::drop_invalid() {
  for (Settings* layer : {&saved_, &given_, &edits_, &pending_})
    drop_invalid_settings(*schema_, *layer);
}

}  // namespace lull
