#include "app/run/settings_watch.hpp"

#include <set>
#include <utility>

#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

/// A little under a second, so that a poll is due whenever the loop wakes for its next second.
constexpr Nanos time_between_readings = 900ms;
/// Files that have stayed the same for this long are taken to be completely written.
constexpr Nanos settling_time = 250ms;

/// Finds the user's scenes that have changed on the disk, and tries them out, so that a scene that
/// works is never replaced by a half-copied one. A survey copies what it needs from the library, so
/// it is safe to use on a background thread.
class SceneSurvey {
 public:
  explicit SceneSurvey(const SceneLibrary& library)
      : home_(library.home()), compiled_(&library.compiled()) {
    for (const auto& [folder, stamp, type] : library.users_scripts())
      known_.emplace(folder.name(),
                     Known{folder, type.error.empty() && !type.is_unread ? std::optional(stamp)
                                                                         : std::nullopt});
  }

  /// Those of the named scenes that are unread, broken, or changed since the library read them.
  SceneStamps changed(const std::set<std::string>& names) const {
    SceneStamps stamps;
    for (const auto& [name, known] : known_) {
      if (!names.contains(name)) continue;
      if (const std::uint64_t stamp = known.folder.stamp(); known.stamp != stamp)
        stamps[known.folder.path()] = stamp;
    }
    return stamps;
  }

  /// The scenes in the user's folder that the library does not have yet.
  SceneStamps added() const {
    SceneStamps stamps;
    for (const script::Folder& folder : script::folders_in(home_.value_or(""))) {
      if (compiled_->lets_a_script_have(folder.name()) && !known_.contains(folder.name()))
        stamps[folder.path()] = folder.stamp();
    }
    return stamps;
  }

  /// Reads each scene, starts it with these settings and draws it once. A failure sets its `error`.
  static std::vector<script::Snapshot> try_out(const SceneStamps& folders, const Settings& settings,
                                               const Toolbox& tools) {
    std::vector<script::Folder> to_read;
    for (const auto& [path, stamp] : folders) to_read.emplace_back(path);
    std::vector<script::Snapshot> scenes = script::read_scenes(to_read);
    for (script::Snapshot& scene : scenes) {
      SceneContext context{.view = view_of({1280, 720}, 1), .unattended = true};
      for (const Setting& setting : scene.type.settings.rows()) {
        if (const std::string value = value_of(setting, settings); allows(setting, value))
          context.settings[setting.name()] = value;
      }
      try {
        if (scene.type.error.empty()) scene.type.create(0, context, tools);
      } catch (const std::exception& error) {
        scene.type.error = printable(error.what());
      }
    }
    return scenes;
  }

 private:
  struct Known {
    script::Folder folder;
    std::optional<std::uint64_t> stamp;  ///< none if the scene is unread or broken
  };

  std::optional<fs::path> home_;
  const Catalog* compiled_;
  std::map<std::string, Known> known_;
};

Loaded load_or_keep_error(const Schema& schema, const LoadRequest& request) {
  try {
    return load_configuration(schema, request);
  } catch (const std::exception& error) {
    return {.errors = {error.what()}};
  }
}

/// The error without its file and line, so that it compares equal after lines above it have moved.
std::string_view without_origin(const std::string& error) {
  const std::size_t line = error.find(", line ");
  return std::string_view(error).substr(line == std::string::npos ? 0 : error.find(':', line));
}

bool names_path(const Loaded& loaded, const std::string& path) {
  return std::ranges::count(loaded.files, path, &NamedFile::path) > 0;
}

bool was_replaced(const NamedFile& file, const Loaded& before) {
  const auto old = std::ranges::find(before.files, file.path, &NamedFile::path);
  return old != before.files.end() && file.stamp != 0 && file.stamp != old->stamp;
}

/// Loads each new or replaced image or font, and returns the first error. Folders are skipped,
/// since their pictures may come and go.
std::string error_in_files(const Loaded& loaded, const Loaded& before, Assets& assets) {
  for (const NamedFile& file : loaded.files) {
    if (file.is_folder || (names_path(before, file.path) && !was_replaced(file, before))) continue;
    try {
      assets.load(*file.setting, file.path);
    } catch (const std::exception& error) {
      return formatted("{}: {}", file.origin, error.what());
    }
  }
  return {};
}

}  // namespace

SettingsWatch::SettingsWatch(Run& run, LoadRequest request, const Loaded& at_start)
    : run_(&run),
      request_(std::move(request)),
      shown_(at_start),
      handled_{at_start},
      seen_{at_start} {}

void SettingsWatch::update(Nanos now) {
  if (poll_.is_done()) take(poll_.take(), now);
  if (poll_.is_active()) return;
  is_reload_requested_ = os::take_reload_request() || is_reload_requested_;
  if (now < next_poll_ && (is_settling_ || !is_reload_requested_)) return;
  next_poll_ = now + time_between_readings;
  start_poll();
}

void SettingsWatch::start_poll() {
  const Services& services = run_->services();
  const bool may_apply = is_reload_requested_ || is_settling_;
  poll_ = services.background.run([&schema = services.schema(), &assets = services.assets,
                                   request = request_, shown = shown_, seen = seen_, may_apply,
                                   is_requested = is_reload_requested_,
                                   survey = SceneSurvey(services.library)] {
    Findings found{{load_or_keep_error(schema, request)}};
    const Loaded& loaded = found.disk.loaded;
    std::set<std::string> in_use = shown.scenes;
    in_use.insert(loaded.scenes.begin(), loaded.scenes.end());
    found.disk.changed_scenes = survey.changed(in_use);
    // New settings may name a scene that has just been added.
    if (is_requested || loaded != shown) found.disk.changed_scenes.merge(survey.added());
    if (!may_apply || found.disk != seen) return found;

    found.scenes = SceneSurvey::try_out(found.disk.changed_scenes, loaded.configuration.settings(),
                                        assets.tools());
    found.error = error_in_files(loaded, shown, assets);
    return found;
  });
}

void SettingsWatch::take(Findings found, Nanos now) {
  const Services& services = run_->services();
  const bool was_settling = is_settling_;
  // A new scene in the library can change what the settings mean, so they are read once more.
  is_settling_ = take_working_scenes(found.scenes) || seen_ != found.disk;
  seen_ = found.disk;
  if (is_settling_) next_poll_ = now + settling_time;
  if (is_settling_ || !(was_settling || is_reload_requested_)) return;
  const bool needs_answer = is_reload_requested_ || handled_ != found.disk;
  handled_ = found.disk;
  is_reload_requested_ = false;
  if (!needs_answer || warn_of_broken_scenes(found)) return;
  // A scene may have failed only because its folder was missing for a moment, so try it again.
  const auto has_failed = [](Composition& one) { return !one.scenes().failed().empty(); };
  if (found.scenes.empty() && run_->any_composition(has_failed)) run_->reload();

  if (const std::string error = error_in(found); !error.empty())
    return services.warnings.repeat(error + "; keeping what is on screen");
  show(std::move(found.disk.loaded));
}

bool SettingsWatch::take_working_scenes(std::span<const script::Snapshot> scenes) {
  bool has_any = false;
  for (const script::Snapshot& scene : scenes) {
    if (!scene.type.error.empty()) continue;
    run_->services().library.put(scene);
    has_any = true;
  }
  if (!has_any) return false;
  drop_invalid_settings(run_->services().schema(), request_.flags.settings);
  run_->reload();
  return true;
}

bool SettingsWatch::warn_of_broken_scenes(const Findings& found) const {
  const Services& services = run_->services();
  bool is_one_wanted = false;
  for (const script::Snapshot& scene : found.scenes) {
    const std::string name = scene.type.name();
    services.warnings.repeat(
        formatted("the {} scene can't run: {}; keeping what is on screen", name, scene.type.error));
    is_one_wanted =
        is_one_wanted || (found.disk.loaded.scenes.contains(name) && !shown_.scenes.contains(name));
  }
  return is_one_wanted;
}

void SettingsWatch::show(Loaded loaded) {
  for (const std::string& warning : loaded.warnings) run_->services().warnings.add(warning);
  const Loaded before = std::exchange(shown_, std::move(loaded));
  run_->apply(shown_.configuration);
  // Only the scene on show needs a reload. The rest of the playlist reads its files when shown.
  const auto is_stale = [&](Composition& composition) {
    const Look& look = composition.scenes().shown_look();
    const Settings in_use = layered(composition.context().settings, look.settings);
    return std::ranges::any_of(shown_.files, [&](const NamedFile& file) {
      return was_replaced(file, before) && file.setting->scene() == look.type->name() &&
             value_of(*file.setting, in_use) == file.path;
    });
  };
  if (run_->any_composition(is_stale)) run_->reload();
}

std::string SettingsWatch::error_in(const Findings& found) const {
  // Errors that the settings on show already had don't count.
  for (const std::string& error : found.disk.loaded.errors) {
    if (std::ranges::count(shown_.errors, without_origin(error), without_origin) == 0) return error;
  }
  // Many editors empty or remove a file while saving it, so report that and keep the old settings.
  for (const std::string& blank : found.disk.loaded.empty_sources) {
    if (!shown_.empty_sources.contains(blank)) return blank + " is empty or has gone";
  }
  return found.error;
}

}  // namespace lull
