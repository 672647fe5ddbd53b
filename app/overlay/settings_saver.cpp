#include "app/overlay/settings_saver.hpp"

#include "app/config/loading.hpp"
#include "app/config/saving.hpp"
#include "app/overlay/overriders.hpp"
#include "app/overlay/scene_keeping.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/wording.hpp"

namespace lull {

void SettingsSaver::save(std::function<void()> on_saved) {
  is_wanted_ = true;
  on_next_saved_ = [earlier = std::move(on_next_saved_), later = std::move(on_saved)] {
    if (earlier) earlier();
    if (later) later();
  };
  start();
}

bool SettingsSaver::update() {
  const bool has_ended = writing_.is_done();
  if (has_ended) finish();
  start();
  return has_ended;
}

bool SettingsSaver::has_look_from_flags() const {
  const Configuration all = bench_.editor.draft().shown();
  const Settings to_be_saved = layered(all.saved, bench_.editor.draft().unsaved());
  return std::ranges::any_of(all.given, [&](const auto& given) {
    const Setting& setting = bench_.editor.schema().named(given.first);
    return setting.is_part_of_look() && given.second != value_of(setting, to_be_saved);
  });
}

void SettingsSaver::start() {
  if (!is_wanted_ || writing_.is_active() || !bench_.editor.waiting().empty()) return;
  is_wanted_ = false;
  const std::function<void()> on_saved = std::exchange(on_next_saved_, {});
  std::vector<std::string> in_use = scenes_named_in(bench_.editor.values());
  in_use.insert(in_use.begin(), bench_.editor.chooser().scene().name());
  const auto other_version = std::ranges::find_if(in_use, [&](const std::string& name) {
    return would_replace_scene(bench_.files.library(), name);
  });
  if (other_version == in_use.end()) return write(on_saved);
  ask_before_replacing(
      bench_, *other_version, "Save only", [=, this] { write(on_saved); },
      [=, this] { save(on_saved); });
}

void SettingsSaver::write(std::function<void()> on_saved) {
  try {
    const std::optional<fs::path>& file = bench_.files.settings_file();
    if (!file) throw std::runtime_error("there is no settings folder, because HOME is not set");
    for (const Settings& values : changes()) check_that_files_are_there(values, *file);
    // Copy the newly chosen scenes to the user's scenes folder, so that the next start finds them.
    for (const Settings& values : changes()) {
      for (const std::string& name : scenes_named_in(values)) {
        if (!would_replace_scene(bench_.files.library(), name)) keep_scene(bench_, name);
      }
    }
    written_ = bench_.editor.draft();
    on_saved_ = std::move(on_saved);
    writing_ = bench_.background.run_to_end([draft = *written_, file = *file] {
      return save_settings(draft.schema(), file, draft.unsaved(), draft.unsaved_parts());
    });
  } catch (const std::exception& error) {
    bench_.host.tell(std::string("Not saved: ") + error.what());
  }
}

void SettingsSaver::finish() {
  OverlayHost& host = bench_.host;
  std::optional<fs::path> backup;
  try {
    backup = writing_.take();
  } catch (const std::exception& error) {
    return host.tell(std::string("Not saved: ") + error.what());
  }
  bench_.editor.draft().mark_saved(written_.value());
  const bool keeps_scene =
      bench_.files.library().is_permanent(bench_.editor.chooser().scene().name());
  host.tell("Saved to " + shown(bench_.files.settings_file().value_or("")) +
            (backup ? ". The old file was damaged, and is kept as " + shown(*backup) : "") +
            (has_look_from_flags() ? ". What flags gave is not saved" : "") +
            (keeps_scene ? "" : ". The scene on show is not among your scenes"));
  if (const std::string overridden = overridden_edit(bench_); !overridden.empty())
    host.tell(overridden);
  for (const auto& [name, error] : bench_.editor.errors())
    host.tell(formatted("{} was left as it was: {}", bench_.editor.schema().named(name).label,
                        error.reason));
  if (on_saved_) on_saved_();
}

std::vector<Settings> SettingsSaver::changes() const {
  const Draft& draft = bench_.editor.draft();
  std::vector<Settings> all{draft.unsaved()};
  for (const Part& part : draft.parts().shown()) all.push_back(draft.parts().edits_of(part));
  return all;
}

std::vector<std::string> SettingsSaver::scenes_named_in(const Settings& settings) const {
  auto [names, playlist] = named_in(settings);
  names.insert(names.end(), playlist.begin(), playlist.end());
  std::erase_if(names, [&](const std::string& name) {
    return bench_.editor.schema().catalog().find(name) == nullptr;
  });
  return names;
}

/// Throws if a chosen file, scene or preset has gone, as when another window has renamed it.
void SettingsSaver::check_that_files_are_there(const Settings& changes, const fs::path& file) {
  const Schema& schema = bench_.editor.schema();
  const auto fail = [&](const std::string& what) {
    bench_.editor.follow_files();  // so that the pages show what is there now
    throw BadInput("{} has been moved, renamed or removed; choose it again", what);
  };
  const auto check = [&](const fs::path& path) {
    if (!fs::exists(path)) fail(shown(path));
  };
  for (const auto& [name, value] : changes) {
    // Folders of photos may be on a share that is away, or that hangs.
    const Setting& setting = schema.named(name);
    if (setting.is_file() && setting.kind != Kind::pictures && !value.empty())
      check(to_path(value));
  }
  for (const std::string& name : scenes_named_in(changes)) {
    if (const auto* script = bench_.files.library().users_script(name))
      check(script->folder.path());
  }
  // Entries that the file already has are not checked, since they may be on an unplugged disk.
  if (named_in(changes).playlist.empty()) return;
  const SettingsSource source = read_settings(schema, file);
  std::vector<std::string> in_file = named_in(source.settings).playlist;
  for (const Part& part : source.parts)
    std::ranges::copy(named_in(part.values()).playlist, std::back_inserter(in_file));
  for (const std::string& entry : named_in(changes).playlist) {
    try {
      if (std::ranges::count(in_file, entry) == 0)
        load_playlist_entry(schema, entry, file.parent_path());
    } catch (const BadInput&) {
      fail("the preset " + in_quotes(entry));
    }
  }
}

}  // namespace lull
