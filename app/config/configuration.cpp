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

bool is_on(const Settings& settings, const char* key) {
  return settings.contains(key) && settings.at(key) == "true";
}

bool is_hours_for(const Part& part, const Where& where) {
  return part.kind() == PartKind::hours && part.scope().holds(where);
}

Settings from_file_at(const Configuration& configuration, const Where& where) {
  std::vector<const Part*> layers;
  for (const Part& part : configuration.parts) {
    if (part.kind() != PartKind::hours && part.scope().holds(where)) layers.push_back(&part);
  }
  // Of two entries for one monitor, that for fewer places wins, or else the later one.
  std::ranges::stable_sort(layers, {}, [](const Part* part) {
    const auto places =
        std::ranges::count_if(all_places, [&](Place p) { return part->scope().has(p); });
    return std::pair(part->kind(), -places);
  });
  Settings settings = configuration.saved;
  for (const Part* part : layers) settings = merged({settings, part->settings()});
  return settings;
}

}  // namespace

Settings Configuration::from_file() const { return from_file_at(*this, where); }

const Part* Configuration::hours_at(const std::tm& time) const {
  const auto found = std::ranges::find_if(parts, [&](const Part& part) {
    return is_hours_for(part, where) && part.scope().covers(time) && !has_lost_playlist(part);
  });
  return found == parts.end() ? nullptr : &*found;
}

int Configuration::seconds_unchanged(const std::tm& time) const {
  // Midnight and changes to summer time fall on a quarter of an hour, so stop at the next one.
  constexpr int quarter_s = 15 * 60;
  const int now = second_of_day(time);
  int steady_s = quarter_s - now % quarter_s;
  for (const Part& part : parts) {
    for (const int edge : {part.scope().from_s, part.scope().to_s}) {
      if (edge > now) steady_s = std::min(steady_s, edge - now);
    }
  }
  return steady_s;
}

bool Configuration::has_schedule() const {
  return std::ranges::any_of(parts, [&](const Part& part) { return is_hours_for(part, where); });
}

bool Configuration::has_lost_playlist(const Part& part) const {
  const std::vector<std::string> names = named_in(part.values()).playlist;
  return !names.empty() &&
         std::ranges::none_of(names, [&](const auto& name) { return presets.contains(name); });
}

Configuration Configuration::on_monitor(std::string name) const {
  Configuration copy = *this;
  copy.where.monitor = std::move(name);
  return copy;
}

bool Configuration::look_alike(const std::string& monitor, const std::string& other) const {
  const auto look_on = [&](const std::string& name) {
    Settings settings = from_file_at(*this, {where.place, name});
    for (const char* key : {rotate_key, leave_alone_key}) settings.erase(key);
    return settings;
  };
  return look_on(monitor) == look_on(other) && std::ranges::all_of(parts, [&](const Part& part) {
           return is_hours_for(part, {where.place, monitor}) ==
                  is_hours_for(part, {where.place, other});
         });
}

bool Configuration::leaves_alone(const std::string& monitor) const {
  return is_on(from_file_at(*this, {where.place, monitor}), leave_alone_key);
}

Configuration for_run(RunKind kind, const Schema& schema, Configuration configuration) {
  const auto drop_from = [&](Settings settings) {
    for (const Setting& setting : schema.general().rows()) {
      if (kind < setting.saved_for) settings.erase(setting.name());
    }
    return settings;
  };
  configuration.saved = drop_from(configuration.saved);
  for (Part& part : configuration.parts) part = {part.section(), drop_from(part.values())};
  return configuration;
}

void drop_invalid_settings(const Schema& schema, Settings& settings) {
  std::erase_if(settings, [&](const auto& entry) {
    const Setting* setting = schema.find(entry.first);
    return setting == nullptr || !allows(*setting, entry.second);
  });
}

void drop_invalid_settings(const Schema& schema, Parts& parts) {
  for (Part& part : parts) {
    Settings values = part.values();
    drop_invalid_settings(schema, values);
    part = {part.section(), std::move(values)};
  }
}

Settings first_look_of(Place place, const Schema& schema, Settings look, const Settings& top) {
  for (const Setting* words : words_of(schema.general())) {
    if (place == Place::wallpaper && value_of(*words, top) != words->default_value)
      look.emplace(words->name(), words->default_value);
  }
  return look;
}

void supply_seed(const Schema& schema, Configuration& configuration, const std::string& spare) {
  const Setting& seed = schema.general().row(&General::seed);
  configuration.spare_seed = spare;
  if (value_of(seed, configuration.settings()).empty()) configuration.given[seed.name()] = spare;
}

Showing showing_of(const Schema& schema, const Configuration& configuration, const std::tm& time) {
  const Part* const hours = configuration.hours_at(time);
  Showing showing{merged({configuration.from_file(),
                          hours != nullptr ? hours->settings() : Settings(), configuration.given}),
                  {}};
  if (is_on(showing.settings, off_key)) return {showing.settings, {{&no_scene()}}, true};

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
