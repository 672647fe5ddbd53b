#include "app/config/draft.hpp"

#include <utility>

namespace lull {
namespace {

/// Returns all that decides which scenes show and how they look, without the words over them.
Settings scenes_of(const Schema& schema, const Settings& settings) {
  auto [scenes, playlist] = lineup_of(schema, settings);
  scenes.insert(scenes.end(), playlist.begin(), playlist.end());
  Settings look;
  for (const Setting* setting : schema.settings_in_use(scenes)) {
    if (setting->is_part_of_look() && setting->topic != Topic::captions)
      look[setting->name()] = value_of(*setting, settings);
  }
  return look;
}

/// Adds to `own`, which lies over `under`, each of the `wanted` values that it does not give yet.
Settings with_what_differs(const Schema& schema, const Settings& under, Settings own,
                           const Settings& wanted) {
  const auto add = [&](const std::string& name) {
    if (value_of(schema.named(name), merged({under, own})) != wanted.at(name))
      own[name] = wanted.at(name);
  };
  add(scene_key);  // first, since it drops the playlist under it
  for (const auto& [name, value] : wanted) add(name);
  return own;
}

}  // namespace

void Draft::follow_schema(const Schema& schema, const Settings& in_file) {
  for (const auto& entry : in_file) {
    if (schema_->find(entry.first) == nullptr) saved_.insert(entry);
  }
  schema_ = &schema;
  drop_invalid();
}

Settings Draft::values() const {
  Settings values = shown().settings();
  if (selection_.kind() == PartKind::hours)
    values.merge(PartDraft::values_in(parts_.shown(), selection_));
  return values;
}

bool Draft::has_values_of(const Draft& other) const {
  const auto top_of = [](const Draft& draft) {
    const Configuration all = draft.whole();
    return merged({all.saved, all.given});
  };
  return top_of(*this) == top_of(other) && parts_.shown() == other.parts_.shown();
}

void Draft::set_live(bool live) {
  live_ = live;
  for (const auto& [name, value] : std::exchange(pending_, {}))
    edit_top(schema_->named(name), value);
  if (live_) parts_.apply();
}

void Draft::edit(const Setting& setting, const std::string& value) {
  const Selection home = home_of(setting);
  // The entry may have gone while its hours were being dragged.
  if (!home.kind() && entry_settings().find(setting.name()) != nullptr) return;
  if (!home.kind()) return edit_top(setting, value);
  edit_parts([&](PartDraft& parts) {
    parts.set(home, layered(PartDraft::values_in(parts.shown(), home), {{setting.name(), value}}));
  });
}

void Draft::edit_parts(const std::function<void(PartDraft&)>& change) {
  change(parts_);
  if (live_) parts_.apply();
  if (find_part(parts_.shown(), selection_.hours) == nullptr) selection_.hours.clear();
}

Selection Draft::home_of(const Setting& setting) const {
  Selection home = selection_;
  while (home.kind() && !fits_in(*home.kind(), setting)) home = home.wider();
  return home;
}

bool Draft::has_own(const Setting& setting) const {
  return PartDraft::values_in(parts_.shown(), home_of(setting)).contains(setting.name());
}

void Draft::inherit(const Setting& setting) {
  if (!has_own(setting)) return;
  Settings values = PartDraft::values_in(parts_.shown(), home_of(setting));
  values.erase(setting.name());
  edit_parts([&](PartDraft& parts) { parts.set(home_of(setting), values); });
}

void Draft::give_look_to(Place place, const Settings& chosen) {
  apply();
  const Selection to{{place}};
  const Selection from = selection_.kind() == PartKind::place ? selection_ : Selection{};
  const auto settings_of = [&](const Selection& selection) {
    return Configuration{
        .saved = layered(saved_, edits_), .parts = parts_.shown(), .where = selection.where}
        .from_file();
  };
  const bool is_on_show = !selection_.kind() || selection_ == from;
  const Settings old = PartDraft::values_in(parts_.shown(), to);
  // A kiosk with no scene takes that of the monitor being edited. A TV gets a new name in another
  // socket, and would otherwise fall back to the scene for all places, perhaps private photos.
  const bool follows_monitor = place == Place::kiosk && !selection_.where.monitor.empty() &&
                               !old.contains(scene_key) && !old.contains(playlist_key);
  const Selection seen = follows_monitor ? Selection{{place, selection_.where.monitor}} : to;
  const Settings on_show =
      merged({settings_of(is_on_show ? from : seen), is_on_show ? chosen : Settings()});

  Settings edits = take_edits_of({});
  if (from.kind() && from != to) edits = layered(edits, take_edits_of(from));
  // What the place has of its own stays, unless the user was looking at something else.
  Settings own = is_on_show && from != to ? merged({old, edits}) : merged({edits, old});
  const bool has_new_scenes = !chosen.empty() || std::ranges::any_of(edits, [&](const auto& edit) {
    return scenes_of(*schema_, on_show).contains(edit.first);
  });
  if (has_new_scenes || old.empty() || follows_monitor)
    own = with_what_differs(*schema_, saved_, own, scenes_of(*schema_, on_show));
  // A public screen must not follow a later change of the scene for all places.
  if (place == Place::kiosk && !own.contains(scene_key)) {
    const Lineup lineup = lineup_of(*schema_, merged({saved_, own}));
    if (!lineup.playlist.empty()) own.merge(with_playlist(lineup.playlist));
    if (lineup.playlist.empty()) own.merge(with_scene(list_of(lineup.scenes)));
  }
  const bool is_first = PartDraft::find(parts_.saved(), to) == nullptr && !own.empty();
  parts_.set(to, is_first ? first_look_of(place, *schema_, own, saved_) : own);
  move_entries_to(place);
  parts_.apply();
  if (selection_.where.place != place) selection_ = {{place, selection_.where.monitor}};
}

std::function<void()> Draft::plan_mending(const Mender& mender) {
  const Configuration all = whole();
  std::map<std::string, Settings> of_parts;
  for (const Part& part : all.parts) of_parts[part.section()] = mender(part.values());
  return [this, of_parts, of_top = mender(merged({all.saved, all.given}))] {
    for (const auto& [name, value] : of_top) {
      if (const Setting* setting = schema_->find(name)) edit_top(*setting, value);
    }
    edit_parts([&](PartDraft& parts) {
      for (const auto& [section, edits] : of_parts) parts.mend(section, edits);
    });
    drop_invalid();
  };
}

bool Draft::is_pending(const Setting& setting) const {
  const auto value_in = [&](const Parts& parts) {
    return value_of(setting, PartDraft::values_in(parts, home_of(setting)));
  };
  return pending_.contains(setting.name()) ||
         (!live_ && value_in(parts_.shown()) != value_in(parts_.applied()));
}

void Draft::apply() {
  for (const auto& [name, value] : std::exchange(pending_, {})) edits_[name] = value;
  parts_.apply();
}

void Draft::revert() {
  const bool drops_all = !has_pending();
  (drops_all ? edits_ : pending_).clear();
  edit_parts([&](PartDraft& parts) { drops_all ? parts.revert() : parts.drop_pending(); });
}

Settings Draft::unsaved() const {
  Settings changes = layered(edits_, pending_);
  std::erase_if(changes, [&](const auto& change) {
    return change.second == value_of(schema_->named(change.first), saved_);
  });
  return changes;
}

void Draft::mark_saved(const Draft& written) {
  parts_.note_saved(written.parts_.shown());
  if (!has_values_of(written)) {
    const Draft present = *this;
    saved_ = layered(saved_, written.unsaved());
    return restore(present);
  }
  apply();
  for (const auto& [name, value] : std::exchange(edits_, {})) {
    saved_[name] = value;
    given_.erase(name);
  }
}

void Draft::note_saved(const Settings& changes, const Parts& in_file) {
  saved_ = layered(saved_, changes);
  parts_.follow_file(in_file);
  drop_invalid();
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
  parts_.restore(earlier.parts_);
  selection_ = earlier.selection_;
  drop_invalid();
  set_live(live_);
}

Configuration Draft::with(const Settings& edits, const Parts& parts) const {
  Configuration all{.saved = saved_, .parts = parts, .given = given_, .where = selection_.where};
  if (selection_.kind()) {
    std::erase_if(all.given, [&](const auto& given) {
      const Setting& setting = schema_->named(given.first);
      return setting.is_part_of_look() || has_own(setting);
    });
  }
  const Settings flags = all.given;
  for (const auto& [name, value] : edits)
    (overrides(flags, name) ? all.given : all.saved)[name] = value;
  return all;
}

Configuration Draft::selected_in(const Settings& edits, const Parts& parts) const {
  Configuration all = with(edits, parts);
  if (!selection_.kind()) return all;
  all.saved = all.from_file();
  if (const Part* hours = find_part(parts, selection_.hours))
    all.saved = merged({all.saved, hours->settings()});
  std::erase_if(all.parts, [&](const Part& part) {
    return part.kind() != PartKind::hours || selection_.kind() == PartKind::hours;
  });
  return all;
}

void Draft::edit_top(const Setting& setting, const std::string& value) {
  const std::string name = setting.name();
  pending_.erase(name);
  if (live_ && !setting.waits_for_apply) {
    edits_[name] = value;
  } else if (value != value_of(setting, merged({saved_, given_, edits_}))) {
    pending_[name] = value;
  }
}

/// Takes back the unsaved edits of a place or a monitor, or those of the look at the top.
Settings Draft::take_edits_of(const Selection& from) {
  if (from.kind()) {
    const Part* const part = PartDraft::find(parts_.shown(), from);
    Settings edits = part == nullptr ? Settings() : parts_.edits_of(*part);
    if (!edits.empty()) parts_.set(from, PartDraft::values_in(parts_.saved(), from));
    return edits;
  }
  Settings edits = unsaved();
  std::erase_if(edits,
                [&](const auto& edit) { return !schema_->named(edit.first).is_part_of_look(); });
  for (const auto& [name, value] : edits) edits_.erase(name);
  return edits;
}

/// Keeps unsaved entries and edits of monitors that are for all places from reaching any other.
void Draft::move_entries_to(Place place) {
  parts_.limit_new_hours_to(place);
  for (const Part& part : Parts(parts_.shown())) {
    if (part.kind() != PartKind::monitor || !part.scope().places.empty()) continue;
    const Selection to{{place, part.scope().name}};
    const Settings edits = take_edits_of({{std::nullopt, part.scope().name}});
    if (!edits.empty()) parts_.set(to, merged({PartDraft::values_in(parts_.shown(), to), edits}));
  }
}

void Draft::drop_invalid() {
  for (Settings* layer : {&saved_, &given_, &edits_, &pending_})
    drop_invalid_settings(*schema_, *layer);
  parts_.drop_invalid(*schema_);
}

}  // namespace lull
