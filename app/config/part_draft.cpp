#include "app/config/part_draft.hpp"

#include "engine/core/formatted.hpp"

namespace lull {
namespace {

/// Returns the keys that limit a [[monitor]] entry to that monitor and place.
Settings keys_for(const Where& where) {
  Settings keys{{entry_settings().row(&Scope::name).key, where.monitor}};
  if (where.place) keys[entry_settings().row(&Scope::places).key] = name_of(*where.place);
  return keys;
}

}  // namespace

std::optional<PartKind> Selection::kind() const {
  if (!hours.empty()) return PartKind::hours;
  if (!where.monitor.empty()) return PartKind::monitor;
  return where.place ? std::optional(PartKind::place) : std::nullopt;
}

Selection Selection::wider() const {
  if (!hours.empty()) return {where};
  return where.monitor.empty() ? Selection{} : Selection{{where.place}};
}

const Part* PartDraft::find(const Parts& parts, const Selection& selection) {
  const Where& where = selection.where;
  if (selection.kind() != PartKind::monitor)
    return find_part(
        parts, selection.hours.empty() && where.place ? name_of(*where.place) : selection.hours);
  const auto found = std::find_if(parts.rbegin(), parts.rend(), [&](const Part& part) {
    return part.kind() == PartKind::monitor && part.scope().holds(where) &&
           part.scope().places.size() == (where.place ? 1 : 0);
  });
  return found == parts.rend() ? nullptr : &*found;
}

Settings PartDraft::values_in(const Parts& parts, const Selection& selection) {
  const Part* const part = find(parts, selection);
  return part == nullptr ? Settings() : part->values();
}

Settings PartDraft::edits_of(const Part& part) const {
  Settings edits = part.values();
  const Part* const saved = find_part(saved_, part.section());
  for (const auto& [name, value] : saved == nullptr ? Settings() : saved->values()) {
    if (edits.contains(name) && edits[name] == value) edits.erase(name);
  }
  return edits;
}

void PartDraft::set(const Selection& selection, Settings values) {
  const Part* part = find(shown_, selection);
  if (part == nullptr && selection.kind() == PartKind::hours) return;
  if (part == nullptr && selection.kind() == PartKind::place)
    part = &shown_.emplace_back(name_of(selection.where.place.value()), Settings());
  if (part == nullptr) {
    values.merge(keys_for(selection.where));
    part = &shown_.emplace_back(new_section(monitor_heading), values);
  }
  const Part edited(part->section(), std::move(values));
  shown_[part - shown_.data()] = edited;
  if (edited.kind() != PartKind::hours && edited.settings().empty()) remove(edited.section());
}

std::string PartDraft::add_hours(Settings values) {
  const auto first = std::ranges::find(shown_, PartKind::hours, &Part::kind);
  return shown_.emplace(first, new_section(schedule_heading), std::move(values))->section();
}

void PartDraft::mend(const std::string& section, const Settings& edits) {
  const auto part = std::ranges::find(shown_, section, &Part::section);
  if (part != shown_.end()) *part = {section, layered(part->values(), edits)};
}

void PartDraft::limit_new_hours_to(Place place) {
  for (const Part& part : Parts(shown_)) {
    if (part.kind() == PartKind::hours && part.scope().places.empty() &&
        find_part(saved_, part.section()) == nullptr)
      mend(part.section(), {{entry_settings().row(&Scope::places).key, name_of(place)}});
  }
}

void PartDraft::remove(const std::string& section) {
  std::erase_if(shown_, [&](const Part& part) { return part.section() == section; });
}

void PartDraft::swap(const std::string& section, const std::string& other) {
  std::iter_swap(std::ranges::find(shown_, section, &Part::section),
                 std::ranges::find(shown_, other, &Part::section));
}

void PartDraft::follow_file(const Parts& in_file) {
  std::vector<FileChange> changes;
  for (const Part& old : saved_) {
    const Part* const fresh = counterpart_of(old, saved_, in_file);
    if (fresh != nullptr && fresh->values() != old.values())
      changes.push_back({old.section(), old.values(), fresh->values()});
  }
  for (const Part& part : in_file) {
    if (part.kind() == PartKind::place && find_part(saved_, part.section()) == nullptr)
      changes.push_back({part.section(), {}, part.values()});
  }
  for (const FileChange& change : changes) {
    for (Parts* parts : {&saved_, &applied_, &shown_}) change.make_in(*parts);
    file_changes_.push_back(change);
  }
}

void PartDraft::restore(const PartDraft& earlier) {
  applied_ = earlier.applied_;
  shown_ = earlier.shown_;
  for (const FileChange& change : std::span(file_changes_).subspan(earlier.file_changes_.size())) {
    for (Parts* parts : {&applied_, &shown_}) change.make_in(*parts);
  }
}

/// A value that the user has edited stays as it is.
void PartDraft::FileChange::make_in(Parts& parts) const {
  if (before.empty() && find_part(parts, section) == nullptr)
    parts.emplace_back(section, Settings());
  const auto part = std::ranges::find(parts, section, &Part::section);
  if (part == parts.end()) return;
  Settings values = part->values();
  for (const auto& entry : layered(before, after)) {
    const auto value_in = [&](const Settings& settings) {
      return settings.contains(entry.first) ? std::optional(settings.at(entry.first))
                                            : std::nullopt;
    };
    if (value_in(values) != value_in(before)) continue;
    values.erase(entry.first);
    if (after.contains(entry.first)) values.insert(entry);
  }
  *part = {section, std::move(values)};
}

void PartDraft::drop_invalid(const Schema& schema) {
  for (Parts* parts : {&saved_, &applied_, &shown_}) drop_invalid_settings(schema, *parts);
}

std::string PartDraft::new_section(std::string_view array) {
  return formatted("{}[new {}]", array, ++added_);
}

}  // namespace lull
