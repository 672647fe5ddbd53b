#include "app/overlay/editor.hpp"

#include <utility>

#include "app/config/loading.hpp"
#include "app/config/preset_writing.hpp"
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

std::vector<fs::path> homes_of_presets_and_scenes(const SceneLibrary& library) {
  std::vector<fs::path> homes;
  if (settings_folder()) homes.push_back(presets_home());
  if (library.home()) homes.push_back(*library.home());
  return homes;
}

}  // namespace

Editor::Editor(SceneLibrary& library, const SettingsOrigin& origin, OverlayHost& host,
               AssetCache& assets, Background& background, desktop::Trash trash)
    : library_(&library),
      schema_(&library.schema()),
      file_(origin.file),
      has_read_file_(origin.has_read_file),
      host_(&host),
      bin_(std::make_shared<Bin>(homes_of_presets_and_scenes(library), std::move(trash))),
      draft_(*schema_, origin.configuration.saved, origin.configuration.given),
      history_(draft_),
      schedule_(origin.configuration.schedule),
      presets_(origin.configuration.presets),
      values_(draft_.values()),
      applied_(origin.configuration),
      waiting_(assets, background) {}

std::vector<fs::path> Editor::settings_files() const {
  std::vector<fs::path> files;
  for (const auto& file : {file_, usual_settings_file()}) {
    if (file && std::ranges::count(files, *file) == 0) files.push_back(*file);
  }
  return files;
}

void Editor::attend(Attention attention) {
  const SceneType& on_show = host_->composition().scenes().type();
  stand_in_.attend(attention, !playlist().empty(),
                   (&on_show == &no_scene() ? scene() : on_show).name());
}

void Editor::sync(const std::string& gesture) {
  const Setting& seed = schema_->general().row(&General::seed);
  history_.note(draft_, gesture);
  values_ = draft_.values();
  read_playlist();
  stand_in_.follow(!playlist().empty(), scene().name());
  Configuration running = completed(draft_.running());
  if (stand_in_.attention() != Attention::away) running.schedule.clear();
  if (const auto& scene = stand_in_.scene())
    running.given = outranked(*schema_, running.given, {{scene_setting().name(), *scene}});
  if (!draft_.is_pending(seed))
    values_[seed.name()] = value_of(seed, layered(running.saved, running.given));
  if (running != applied_) {
    applied_ = std::move(running);
    host_->apply(applied_);
  }
  if (std::exchange(scenes_are_stale_, false)) host_->reload_scenes();
}

bool Editor::update() {
  bool has_news = false;
  for (; auto checked = waiting_.take_checked(); has_news = true) {
    if (const auto& fault = checked->fault) {
      refusals_[fault->setting] = {checked->edits[fault->setting], fault->reason};
      host_->tell(fault->reason);
    } else {
      edit(checked->edits);
    }
    sync();
  }
  if (is_about_to_save_ && waiting_.empty()) save();
  return has_news;
}

const Editor::Refusal* Editor::set(const Setting& setting, std::string_view text, Settings others) {
  try {
    std::string value = validate(setting, setting.is_file() ? unquoted(trim(text)) : text);
    if (setting.is_file() && !value.empty()) value = to_text(resolve(value));
    Settings edits = layered(std::move(others), {{setting.name(), value}});
    const Setting* overrider =
        schema_->find_section(setting.section)->overrider_of(setting, values_);
    if (overrider != nullptr && !value.empty()) edits[overrider->name()] = setting.only_if.value;
    edit_once_read(edits);
    return nullptr;
  } catch (const BadInput& refusal) {
    return &(refusals_[setting.name()] = {to_utf8(to_utf32(text)), refusal.what()});
  }
}

const Editor::Refusal* Editor::refusal(const Setting& setting) const {
  const auto found = refusals_.find(setting.name());
  return found == refusals_.end() ? nullptr : &found->second;
}

void Editor::revert() {
  waiting_.clear();
  draft_.revert();
  refusals_.clear();
}

void Editor::change_disk(const DiskChange& change, const Settings& edits) {
  sync();
  change();
  for (const auto& [name, value] : edits) {
    if (const Setting* setting = schema_->find(name)) draft_.edit(*setting, value);
  }
  history_.note(draft_, change);
}

void Editor::note_saved(const Settings& changes) {
  ++preset_changes_;
  presets_.clear();
  unreadable_.clear();
  if (take_schema()) scenes_are_stale_ = true;
  if (!file_ || !has_read_file_) return;
  draft_.note_saved(changes);
  schedule_ = read_settings(*schema_, *file_).schedule;
}

std::vector<std::string> Editor::playlist() const {
  const std::vector<std::string> presets = items_of(value_of(playlist_setting(), values_));
  const std::vector<std::string> scenes = items_of(value_of(scene_setting(), values_));
  return presets.empty() && scenes.size() > 1 ? scenes : presets;
}

std::vector<std::string> Editor::playlist_to_edit() const {
  const Configuration all = draft_.shown();
  return playlist().empty() ? items_of(value_of(playlist_setting(), layered(all.saved, all.given)))
                            : playlist();
}

void Editor::set_playlist(std::span<const std::string> entries) {
  const std::vector<std::string> scenes = items_of(value_of(scene_setting(), values_));
  if (const Refusal* refused = set(playlist_setting(), list_of(entries)))
    return host_->tell(refused->reason);
  if (scenes.size() > 1) draft_.edit(scene_setting(), scenes.front());
  stand_in_.end_trial();
}

std::optional<Settings> Editor::look_of(const std::string& entry) const {
  Configuration alone = configuration();
  if (schema_->catalog().find(entry) != nullptr)
    alone.presets.insert({entry, {{scene_setting().name(), entry}}});
  if (!alone.presets.contains(entry)) return std::nullopt;
  alone.schedule.clear();
  alone.given[playlist_setting().name()] = list_of({&entry, 1});
  const Showing showing = showing_of(*schema_, alone, {});
  const Look& look = showing.looks.front();
  return whole_look(*schema_, *look.type, layered(showing.settings, look.settings));
}

const SceneType& Editor::scene() const {
  const std::string chosen = items_of(value_of(scene_setting(), values_)).front();
  return schema_->catalog().named(stand_in_.scene().value_or(chosen));
}

void Editor::choose_scene(const SceneType& type) {
  stand_in_.end_trial();
  if (playlist().empty()) return draft_.edit(scene_setting(), type.name());
  stand_in_.change_to(type.name());
}

void Editor::drop_playlist() {
  draft_.edit(scene_setting(), scene().name());
  draft_.edit(playlist_setting(), "");
  stand_in_.end_trial();
}

void Editor::next_scene() {
  SceneManager& scenes = host_->composition().scenes();
  if (scenes.playlist().looks.size() > 1) return scenes.next();
  const std::vector<std::string>& all = scene_setting().choices;
  const auto next =
      static_cast<std::size_t>(std::ranges::find(all, scenes.type().name()) - all.begin()) + 1;
  stand_in_.change_to(all[next < all.size() ? next : 0]);
}

void Editor::follow_library() {
  if (take_schema()) sync();
}

bool Editor::take_schema() {
  if (std::exchange(schema_, &library_->schema()) == &library_->schema()) return false;
  refusals_.clear();
  waiting_.clear();
  presets_.clear();
  draft_.follow_schema(
      *schema_, file_ && has_read_file_ ? read_settings(*schema_, *file_).settings : Settings());
  // Nothing may go on naming a scene that has been removed.
  values_ = draft_.values();
  const auto& stand_in = stand_in_.scene();
  if (stand_in && schema_->catalog().find(*stand_in) == nullptr) stand_in_.forget_scene();
  return true;
}

void Editor::try_scene(const std::string& name) {
  stand_in_.start_trial(name);
  sync();
}

void Editor::use_preset(std::string_view name_or_folder) {
  try {
    const SettingsSource source = load_preset(*schema_, name_or_folder);
    for (const std::string& remark : source.remarks) host_->tell(remark);
    const Settings& preset = source.settings;
    const Settings look = whole_look(*schema_, preset);
    edit_once_read(look.empty() ? whole_look(*schema_, scene(), preset) : look);
  } catch (const BadInput& refusal) {
    host_->tell(refusal.what());
  }
}

bool Editor::edits_usual_file() const { return has_read_file_ && file_ == usual_settings_file(); }

Configuration Editor::completed(Configuration layers) const {
  supply_seed(*schema_, layers, spare_seed_);
  layers.schedule = schedule_;
  layers.presets = presets_;
  return layers;
}

void Editor::read_playlist() {
  std::vector<Settings> lists{values_, draft_.shown().saved};
  for (const ScheduleEntry& hours : schedule_) lists.push_back(hours.settings);
  for (const Settings& list : lists) {
    for (const std::string& entry : items_of(value_of(playlist_setting(), list))) {
      if (presets_.contains(entry) || unreadable_.contains(entry)) continue;
      try {
        presets_[entry] =
            load_playlist_entry(*schema_, entry, file_.value_or("").parent_path()).settings;
      } catch (const BadInput& /*refusal*/) {
        unreadable_.insert(entry);  // the playlist's page says so
      }
    }
  }
}

void Editor::edit_once_read(const Settings& edits) {
  if (!waiting_.add(edits, *schema_)) edit(edits);
}

void Editor::edit(const Settings& edits) {
  for (const auto& [name, value] : edits) {
    refusals_.erase(name);
    name == scene_setting().name() ? choose_scene(schema_->catalog().named(value))
                                   : draft_.edit(schema_->named(name), value);
  }
}

void Editor::undo_or_redo(void (History::*way)(Draft&)) {
  waiting_.clear();
  refusals_.clear();
  const std::string scene_before = value_of(scene_setting(), values_);
  try {
    (history_.*way)(draft_);
  } catch (const std::exception& error) {
    host_->tell(std::string("That can't be undone: ") + error.what());
  }
  if (value_of(scene_setting(), draft_.values()) != scene_before) stand_in_.end_trial();
}

}  // namespace lull
