#include "app/run/settings_watch.hpp"

#include <utility>

#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"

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
    return {.problems = {error.what()}};
  }
}

/// It is the same problem when lines come or go above it.
std::string_view without_place(const std::string& problem) {
  const std::size_t line = problem.find(", line ");
  return std::string_view(problem).substr(line == std::string::npos ? 0 : problem.find(':', line));
}

bool names_path(const Loaded& loaded, const std::string& path) {
  return std::ranges::count(loaded.files, path, &NamedFile::path) > 0;
}

bool was_replaced(const NamedFile& file, const Loaded& before) {
  const auto old = std::ranges::find(before.files, file.path, &NamedFile::path);
  return old != before.files.end() && file.stamp != 0 && file.stamp != old->stamp;
}

/// A folder that is empty for now is no fault, since its pictures may come and go.
std::string refusal_of_files(const Loaded& loaded, const Loaded& before, AssetCache& assets) {
  for (const NamedFile& file : loaded.files) {
    if (file.is_folder || (names_path(before, file.path) && !was_replaced(file, before))) continue;
    try {
      assets.admit(*file.setting, file.path);
    } catch (const std::exception& refusal) {
      return fmt::format("{}: {}", file.place, refusal.what());
    }
  }
  return {};
}

}  // namespace

SettingsWatch::SettingsWatch(Run& run, LoadRequest request, const Loaded& at_start)
    : run_(&run),
      request_(std::move(request)),
      shown_(at_start),
      judged_(at_start),
      seen_(at_start) {}

void SettingsWatch::update(Nanos now) {
  if (has_arrived(looking_)) take(looking_.get(), now);
  if (looking_.valid()) return;
  is_asked_ = os::take_reload_request() || is_asked_;
  if (now < next_look_ && (is_settling_ || !is_asked_)) return;
  next_look_ = now + time_between_readings;
  start_look();
}

void SettingsWatch::start_look() {
  const Services& services = run_->services();
  const bool would_judge = is_asked_ || is_settling_;
  looking_ = services.background.run([&schema = services.schema(), &assets = services.assets,
                                      request = request_, shown = shown_, seen = seen_, would_judge,
                                      new_scenes = services.library.newcomers()] {
    Findings found{load_or_tell_why(schema, request)};
    if (!would_judge || found.loaded != seen) return found;
    // The settings may name a scene that has just been kept.
    found.new_scenes = new_scenes();
    found.refusal = refusal_of_files(found.loaded, shown, assets);
    return found;
  });
}

void SettingsWatch::take(Findings found, Nanos now) {
  const Services& services = run_->services();
  for (const script::Snapshot& snapshot : found.new_scenes) services.library.put(snapshot);
  if (!found.new_scenes.empty()) run_->reload();

  const bool was_settling = is_settling_;
  is_settling_ = std::exchange(seen_, found.loaded) != found.loaded || !found.new_scenes.empty();
  if (is_settling_) next_look_ = now + settling_time;
  if (is_settling_ || !(was_settling || is_asked_)) return;
  const bool is_news = std::exchange(judged_, found.loaded) != found.loaded;
  if (!std::exchange(is_asked_, false) && !is_news) return;

  if (const std::string fault = fault_in(found); !fault.empty())
    return services.warnings.repeat(fault + "; keeping what is on screen");
  for (const std::string& remark : found.loaded.remarks) services.warnings.add(remark);
  const Loaded before = std::exchange(shown_, std::move(found.loaded));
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

std::string SettingsWatch::fault_in(const Findings& found) const {
  // The run may have started in spite of some.
  for (const std::string& problem : found.loaded.problems) {
    if (std::ranges::count(shown_.problems, without_place(problem), without_place) == 0)
      return problem;
  }
  // That is how a file looks while many programs write it.
  for (const std::string& blank : found.loaded.blanks) {
    if (!shown_.blanks.contains(blank)) return blank + " is empty or has gone";
  }
  return found.refusal;
}

}  // namespace lull
