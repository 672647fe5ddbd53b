#include "app/overlay/editor.hpp"

#include <utility>

#include "app/config/paths.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

/// File managers put quotation marks around a path that they copy.
std::string_view unquoted(std::string_view path) {
  const bool quoted = path.size() > 1 && path.front() == path.back() &&
                      (path.front() == '"' || path.front() == '\'');
  return quoted ? path.substr(1, path.size() - 2) : path;
}

}  // namespace

Editor::Editor(UserFiles& files, const Configuration& configuration, OverlayHost& host,
               Assets& assets, Background& background)
    : files_(&files),
      host_(&host),
      draft_(files.library().schema(), configuration),
      spare_seed_(configuration.spare_seed.empty() ? pick_seed() : configuration.spare_seed),
      applied_(configuration),
      waiting_(assets, background) {}

Configuration Editor::configuration() const {
  const bool is_for_all_monitors = selection().kind() != PartKind::hours;
  return completed(is_for_all_monitors ? draft_.whole() : draft_.shown());
}

void Editor::select(const Selection& selection) {
  if (selection == draft_.selection()) return;
  draft_.select(selection);
  values_ = draft_.values();
  errors_.clear();
  edited_.clear();
  photos_of_preset_.clear();
  chooser_.start_afresh();
}

void Editor::preview_selected_hours() {
  const Part* const hours = find_part(draft_.parts().shown(), selection().hours);
  if (hours == nullptr || hours->scope().covers(previewed_time())) return;
  int day = previewed_time().tm_wday;
  while (!hours->scope().days[day]) day = (day + 1) % 7;
  preview_hour(day * seconds_a_day + hours->scope().from_s);
}

std::tm Editor::previewed_time() const {
  return os::local_time(host_->calendar_time() + clock_shift_s_);
}

void Editor::preview_hour(int second_of_week) {
  constexpr int week_s = 7 * seconds_a_day;
  const auto distance = [&] {
    const std::tm time = previewed_time();
    return (second_of_week - time.tm_wday * seconds_a_day - second_of_day(time)) % week_s;
  };
  preview_present();
  clock_shift_s_ = (distance() + week_s) % week_s;
  clock_shift_s_ += distance();  // summer time may begin or end before then
}

void Editor::give_look_to(Place place) {
  draft_.give_look_to(place, chooser_.chosen_stand_in());
  values_ = draft_.values();
  edited_.clear();
  chooser_.start_afresh();
}

const Editor::Error* Editor::set(const Setting& setting, std::string_view text, Settings others) {
  try {
    const std::string value = typed_value(setting, setting.is_file() ? unquoted(trim(text)) : text);
    Settings edits = layered(std::move(others), {{setting.name(), value}});
    const Setting* overrider =
        schema().find_section(setting.section)->overrider_of(setting, values_);
    if (overrider != nullptr && !value.empty()) edits[overrider->name()] = setting.only_if.value;
    edit_once_read(edits);
    return nullptr;
  } catch (const BadInput& error) {
    return &(errors_[setting.name()] = {to_utf8(to_utf32(text)), error.what()});
  }
}

void Editor::use_preset(std::string_view name_or_folder) {
  try {
    const SettingsSource source = load_preset(schema(), name_or_folder);
    if (!source.unread_scripts.empty())
      throw BadInput("Lull is still reading your scenes; try again in a moment");
    for (const std::string& warning : source.warnings) host_->tell(warning);
    const Settings look = whole_look(schema(), source.settings);
    edit_once_read(
        with_right_photos(look.empty() ? whole_look(chooser_.scene(), source.settings) : look));
  } catch (const BadInput& error) {
    host_->tell(error.what());
  }
}

/// A preset that names no photos shows the user's own, even after a preset that had some.
Settings Editor::with_right_photos(Settings look) {
  for (const Setting* setting : schema().settings_in_use(named_in(look).scenes)) {
    if (setting->kind != Kind::pictures) continue;
    const std::string now = value_of(*setting, values_);
    const bool are_of_a_preset = !now.empty() && now == photos_of_preset_;
    if (!are_of_a_preset) users_photos_ = now;
    photos_of_preset_ = value_of(*setting, look);
    if (are_of_a_preset) look.emplace(setting->name(), users_photos_);
  }
  return look;
}

void Editor::revert() {
  waiting_.clear();
  draft_.revert();
  errors_.clear();
}

void Editor::change_disk(const DiskChange& change, const Draft::Mender& mender) {
  sync();
  const std::function<void()> mend = mender ? draft_.plan_mending(mender) : nullptr;
  change();
  if (mend) mend();
  history_.note_disk_change(draft_, change);
}

void Editor::follow_files(const Settings& saved) {
  files_->reread();
  const std::optional<SettingsSource> in_file = files_->read_settings_file();
  if (const Schema& newest = files_->library().schema(); &newest != &schema()) {
    errors_.clear();
    draft_.follow_schema(newest, in_file ? in_file->settings : Settings());
    values_ = draft_.values();
    chooser_.follow_schema();
  }
  if (in_file) draft_.note_saved(saved, in_file->parts);
}

void Editor::sync(const std::string& gesture) {
  const Setting& seed = schema().general().row(&General::seed);
  history_.note(draft_, gesture);
  preview_selected_hours();
  values_ = draft_.values();
  files_->read_presets(draft_.whole());
  Configuration running = chooser_.with_stand_in(completed(draft_.running()));
  if (!draft_.is_pending(seed)) values_[seed.name()] = value_of(seed, running.settings());
  if (running != applied_) {
    applied_ = std::move(running);
    host_->apply(applied_);
  }
  if (scenes_are_stale_) host_->reload_scenes();
  scenes_are_stale_ = false;
}

bool Editor::update() {
  bool has_changed = false;
  while (auto checked = waiting_.take_checked()) {
    drop_invalid_settings(schema(), checked->edits);  // a script may have changed meanwhile
    if (const auto& error = checked->error; !error) {
      const Selection present = selection();
      select(checked->selection);
      edit(checked->edits);
      select(present);
    } else if (checked->edits.contains(error->setting)) {  // a later edit may have replaced it
      errors_[error->setting] = {checked->edits[error->setting], error->reason};
      host_->tell(error->reason);
    }
    sync();
    has_changed = true;
  }
  return has_changed;
}

Configuration Editor::completed(Configuration layers) const {
  supply_seed(schema(), layers, spare_seed_);
  layers.presets = files_->presets();
  layers.clock_shift_s = clock_shift_s_;
  return layers;
}

void Editor::edit_once_read(const Settings& edits) {
  if (!waiting_.add(edits, selection(), schema())) edit(edits);
}

void Editor::edit(const Settings& edits) {
  for (const auto& [name, value] : edits) {
    errors_.erase(name);
    edited_.insert(name);
    if (!schema().named(name).section.empty()) chooser_.hold_scene();
    name == scene_key ? chooser_.choose(value) : draft_.edit(schema().named(name), value);
  }
}

void Editor::undo_or_redo(void (History::*way)(Draft&)) {
  waiting_.clear();
  errors_.clear();
  const std::vector<std::string> scenes_before = lineup_of(schema(), values_).scenes;
  try {
    (history_.*way)(draft_);
  } catch (const std::exception& error) {
    host_->tell(std::string("That can't be undone: ") + error.what());
  }
  if (lineup_of(schema(), draft_.values()).scenes != scenes_before) chooser_.end_trial();
}

}  // namespace lull
