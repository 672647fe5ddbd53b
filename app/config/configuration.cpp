#include "app/config/configuration.hpp"

#include "engine/scene/scene_manager.hpp"

namespace lull {
namespace {

/// A preset's own say in how turns are taken does not count within one.
Settings for_one_turn(const Schema& schema, Settings preset, const Settings& given) {
  std::erase_if(preset, [&](const auto& entry) {
    const Setting* setting = schema.find(entry.first);
    return setting == nullptr || !allows(*setting, entry.second) || given.contains(entry.first) ||
           setting->topic == Topic::turns;
  });
  return preset;
}

}  // namespace

Settings outranked(const Schema& schema, Settings under, const Settings& over) {
  const Table<General>& general = schema.general();
  if (over.contains(general.row(&General::scenes).name()))
    under.erase(general.row(&General::playlist).name());
  return layered(std::move(under), over);
}

Configuration for_run(RunKind kind, const Schema& schema, Configuration configuration) {
  for (const Setting& setting : schema.general().rows()) {
    if (kind < setting.saved_for) configuration.saved.erase(setting.name());
  }
  return configuration;
}

void drop_stale_script_settings(const Schema& schema, Settings& settings) {
  std::erase_if(settings, [&](const auto& entry) {
    const Setting* setting = schema.find(entry.first);
    const bool is_of_script = entry.first.starts_with(script_heading);
    return is_of_script && (setting == nullptr || !allows(*setting, entry.second));
  });
}

void supply_seed(const Schema& schema, Configuration& configuration, const std::string& spare) {
  const Setting& seed = schema.general().row(&General::seed);
  if (value_of(seed, layered(configuration.saved, configuration.given)).empty())
    configuration.given[seed.name()] = spare;
}

Showing showing_of(const Schema& schema, const Configuration& configuration, const std::tm& time) {
  const auto hours = entry_at(configuration.schedule, time);
  const Settings scheduled =
      outranked(schema, configuration.saved, hours ? hours->settings : Settings());
  Showing showing{outranked(schema, scheduled, configuration.given), {}};
  if (hours && hours->off) return {showing.settings, {{&no_scene()}}, true};

  const Setting& scenes = schema.general().row(&General::scenes);
  const auto add = [&](const std::string& entry, const Settings& preset) {
    for (const std::string& scene : items_of(value_of(scenes, layered(showing.settings, preset)))) {
      showing.looks.push_back({&schema.catalog().named(scene), entry,
                               for_one_turn(schema, preset, configuration.given)});
    }
  };
  for (const std::string& entry : schema.general().read(showing.settings).playlist) {
    if (const auto found = configuration.presets.find(entry); found != configuration.presets.end())
      add(entry, found->second);
  }
  if (showing.looks.empty()) add("", {});
  return showing;
}

}  // namespace lull
