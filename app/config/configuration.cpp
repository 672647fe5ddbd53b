#include "app/config/configuration.hpp"

#include "engine/scene/failed_scenes.hpp"

namespace lull {
namespace {

/// Returns the preset's settings that apply while a playlist shows it. Left out are those in
/// `given` (the command line's) and those that control the playlist itself, such as `cycle`.
Settings for_one_turn(const Schema& schema, Settings preset, const Settings& given) {
  drop_invalid_settings(schema, preset);
  std::erase_if(preset, [&](const auto& entry) {
    return given.contains(entry.first) || schema.named(entry.first).topic == Topic::turns;
  });
  return preset;
}

}  // namespace

Configuration for_run(RunKind kind, const Schema& schema, Configuration configuration) {
  for (const Setting& setting : schema.general().rows()) {
    if (kind < setting.saved_for) configuration.saved.erase(setting.name());
  }
  return configuration;
}

void drop_invalid_settings(const Schema& schema, Settings& settings) {
  std::erase_if(settings, [&](const auto& entry) {
    const Setting* setting = schema.find(entry.first);
    return setting == nullptr || !allows(*setting, entry.second);
  });
}

void drop_entries_without_presets(Configuration& configuration) {
  std::erase_if(configuration.schedule, [&](const ScheduleEntry& entry) {
    const std::vector<std::string> names = named_in(entry.settings).playlist;
    return !names.empty() && std::ranges::none_of(names, [&](const std::string& name) {
      return configuration.presets.contains(name);
    });
  });
}

void supply_seed(const Schema& schema, Configuration& configuration, const std::string& spare) {
  const Setting& seed = schema.general().row(&General::seed);
  configuration.spare_seed = spare;
  if (value_of(seed, configuration.settings()).empty()) configuration.given[seed.name()] = spare;
}

Showing showing_of(const Schema& schema, const Configuration& configuration, const std::tm& time) {
  const auto hours = entry_at(configuration.schedule, time);
  Showing showing{
      merged({configuration.saved, hours ? hours->settings : Settings(), configuration.given}), {}};
  if (hours && hours->off) return {showing.settings, {{&no_scene()}}, true};

  const auto add = [&](const std::string& entry, const Settings& preset) {
    for (const std::string& scene : lineup_of(schema, layered(showing.settings, preset)).scenes) {
      showing.looks.push_back({&schema.catalog().named(scene), entry,
                               for_one_turn(schema, preset, configuration.given)});
    }
  };
  for (const std::string& entry : named_in(showing.settings).playlist) {
    if (const auto found = configuration.presets.find(entry); found != configuration.presets.end())
      add(entry, found->second);
  }
  if (showing.looks.empty()) add("", {});
  return showing;
}

}  // namespace lull
