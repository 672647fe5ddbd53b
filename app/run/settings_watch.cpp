#include "app/run/settings_watch.hpp"

#include <utility>

#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

/// A little under a second, so that a look starts in each of the loop's own turns.
constexpr Nanos time_between_readings = 900ms;
/// What is being written is not the same twice over that long.
constexpr Nanos settling_time = 250ms;

Loaded load_or_tell_why(const Schema& schema, const LoadRequest& request) {
  try {
    return load_configuration(schema, request);
  } catch (const std::exception& error) {
    return {.errors = {error.what()}};
  }
}

/// It is the same problem when lines come or go above it.
std::string_view without_place(const std::string& error) {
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

/// A folder that is empty for now is no fault, since its pictures may come and go.
std::string error_in_files(const Loaded& loaded, const Loaded& before, Assets& assets) {
  for (const NamedFile& file : loaded.files) {
    if (file.is_folder || (names_path(before, file.path) && !was_replaced(file, before))) continue;
    try {
      assets.load(*file.setting, file.path);
    } catch (const std::exception& error) {
      return formatted("{}: {}", file.place, error.what());
    }
  }
  return {};
}

}  // namespace

SettingsWatch::SettingsWatch(Run& run, LoadRequest request, const Loaded& at_start)
    : run_(&run),
      request_(std::move(request)),
      shown_(at_start),
      judged_{at_start},
      seen_{at_start} {}

void SettingsWatch::update(Nanos now) {
  if (poll_.is_done()) take(poll_.take(), now);
  if (poll_.is_active()) return;
  is_asked_ = os::take_reload_request() || is_asked_;
  if (now < next_poll_ && (is_settling_ || !is_asked_)) return;
  next_poll_ = now + time_between_readings;
  start_poll();
}

void SettingsWatch::start_poll() {
  const Services& services = run_->services();
  const bool would_judge = is_asked_ || is_settling_;
  poll_ = services.background.run([&schema = services.schema(), &assets = services.assets,
                                   request = request_, shown = shown_, seen = seen_, would_judge,
                                   is_asked = is_asked_, survey = SceneSurvey(services.library)] {
    Findings found{{load_or_tell_why(schema, request)}};
    const Loaded& loaded = found.disk.loaded;
    std::set<std::string> in_use = shown.scenes;
    in_use.insert(loaded.scenes.begin(), loaded.scenes.end());
    found.disk.changed_scenes = survey.changed(in_use);
    // New settings may name a scene that has just been added.
    if (is_asked || loaded != shown) found.disk.changed_scenes.merge(survey.added());
    if (!would_judge || found.disk != seen) return found;

    found.scenes = SceneSurvey::try_out(found.disk.changed_scenes, loaded.configuration.settings(),
                                        assets.tools());
    found.error = error_in_files(loaded, shown, assets);
    return found;
  });
}

void SettingsWatch::take(Findings found, Nanos now) {
  const Services& services = run_->services();
  const bool was_settling = is_settling_;
  // With a new scene in the library, the same settings may read otherwise.
  is_settling_ = take_working_scenes(found.scenes) || seen_ != found.disk;
  seen_ = found.disk;
  if (is_settling_) next_poll_ = now + settling_time;
  if (is_settling_ || !(was_settling || is_asked_)) return;
  const bool needs_answer = is_asked_ || judged_ != found.disk;
  judged_ = found.disk;
  is_asked_ = false;
  if (!needs_answer || warn_of_broken_scenes(found)) return;
  // A scene may have failed only because its turn came while its folder was away.
  if (found.scenes.empty() && !run_->first_composition().scenes().failed().empty()) run_->reload();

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
  // Any other look reads its files as its turn comes.
  const Look& look = run_->first_composition().scenes().shown_look();
  const Settings in_use = layered(run_->first_composition().context().settings, look.settings);
  const auto is_stale = [&](const NamedFile& file) {
    return was_replaced(file, before) && file.setting->scene() == look.type->name() &&
           value_of(*file.setting, in_use) == file.path;
  };
  if (std::ranges::any_of(shown_.files, is_stale)) run_->reload();
}

std::string SettingsWatch::error_in(const Findings& found) const {
  // The run may have started in spite of some.
  for (const std::string& error : found.disk.loaded.errors) {
    if (std::ranges::count(shown_.errors, without_place(error), without_place) == 0) return error;
  }
  // That is how a file looks while many programs write it.
  for (const std::string& blank : found.disk.loaded.blanks) {
    if (!shown_.blanks.contains(blank)) return blank + " is empty or has gone";
  }
  return found.error;
}

}  // namespace lull
