#include "app/config/draft.hpp"

#include <utility>

namespace lull {

void Draft::follow_schema(const Schema& schema, const Settings& in_file) {
  const auto is_refused = [&](const auto& entry) {
    const Setting* setting = schema.find(entry.first);
    return setting == nullptr || !allows(*setting, entry.second);
  };
  for (Settings* layer : {&saved_, &given_, &edits_, &for_now_, &pending_, &last_preset_})
    std::erase_if(*layer, is_refused);
  for (const auto& entry : in_file) {
    if (schema_->find(entry.first) == nullptr) saved_.insert(entry);
  }
  schema_ = &schema;
}

Settings Draft::running() const {
  return layered(layered(layered(saved_, given_), edits_), for_now_);
}

void Draft::set_live(bool live) {
  live_ = live;
  for (const auto& [name, value] : std::exchange(pending_, {})) edit(schema_->named(name), value);
}

void Draft::edit(const Setting& setting, const std::string& value) {
  const std::string name = setting.name();
  pending_.erase(name);
  if (live_ && !setting.waits_for_apply) {
    accept(name, value);
  } else if (value != value_of(setting, running())) {
    pending_[name] = value;
  }
}

void Draft::use_preset(const Settings& preset) {
  for (const auto& [name, value] : std::exchange(last_preset_, preset)) {
    const Setting& setting = schema_->named(name);
    if (value_of(setting, shown()) == value) edit(setting, value_of(setting, saved_));
  }
  for (const auto& [name, value] : preset) edit(schema_->named(name), value);
}

void Draft::apply() {
  for (const auto& [name, value] : std::exchange(pending_, {})) accept(name, value);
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

void Draft::accept(const std::string& name, const std::string& value) {
  edits_[name] = value;
  for_now_.erase(name);
}

}  // namespace lull
