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

/// Makes the changes that led from `old` to `fresh` in the part, where it still has the old value.
void follow(Part& part, const Settings& old, const Settings& fresh) {
  Settings values = part.values();
  for (const auto& [name, value] : layered(old, fresh)) {
    const auto value_in = [&, &key = name](const Settings& settings) {
      return settings.contains(key) ? std::optional(settings.at(key)) : std::nullopt;
    };
    if (value_in(values) != value_in(old)) continue;
    values.erase(name);
    if (fresh.contains(name)) values[name] = value;
  }
  part = {part.section(), std::move(values)};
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

void PartDraft::remove(const std::string& section) {
  std::erase_if(shown_, [&](const Part& part) { return part.section() == section; });
}

void PartDraft::swap(const std::string& section, const std::string& other) {
  std::iter_swap(std::ranges::find(shown_, section, &Part::section),
                 std::ranges::find(shown_, other, &Part::section));
}

void PartDraft::follow_file(const Parts& in_file) {
  const Parts before = saved_;
  for (const Part& old : before) {
    const Part* const fresh = counterpart_of(old, before, in_file);
    if (fresh == nullptr) continue;
    for (Parts* parts : {&saved_, &applied_, &shown_}) {
      const auto own = std::ranges::find(*parts, old.section(), &Part::section);
      if (own != parts->end()) follow(*own, old.values(), fresh->values());
    }
  }
  // A place that has only settings of a script is seen for the first time once that has been read.
  for (const Part& part : in_file) {
    if (part.kind() != PartKind::place || find_part(saved_, part.section()) != nullptr ||
        find_part(shown_, part.section()) != nullptr)
      continue;
    for (Parts* parts : {&saved_, &applied_, &shown_}) parts->push_back(part);
  }
}

void PartDraft::restore(const PartDraft& earlier, const Schema& its_schema) {
  applied_ = earlier.applied_;
  shown_ = earlier.shown_;
  for (const Part& saved : saved_) {
    Settings unknown = saved.values();
    std::erase_if(unknown,
                  [&](const auto& entry) { return its_schema.find(entry.first) != nullptr; });
    for (Parts* parts : {&applied_, &shown_}) {
      const auto own = std::ranges::find(*parts, saved.section(), &Part::section);
      if (own != parts->end()) {
        follow(*own, {}, unknown);
      } else if (saved.kind() == PartKind::place && !unknown.empty()) {
        parts->emplace_back(saved.section(), unknown);
      }
    }
  }
}

void PartDraft::drop_invalid(const Schema& schema) {
  for (Parts* parts : {&saved_, &applied_, &shown_}) drop_invalid_settings(schema, *parts);
}

std::string PartDraft::new_section(std::string_view array) {
  return formatted("{}[new {}]", array, ++added_);
}

}  // namespace lull
