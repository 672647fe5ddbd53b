#include "app/config/lineup.hpp"

namespace lull {

Lineup named_in(const Settings& settings) {
  const auto list = [&](const char* key) {
    return items_of(settings.contains(key) ? settings.at(key) : "");
  };
  return {list(scene_key), list(playlist_key)};
}

Lineup lineup_of(const Schema& schema, const Settings& settings) {
  Lineup lineup = named_in(settings);
  if (lineup.scenes.empty()) lineup.scenes = {schema.catalog().types().front().name()};
  return lineup;
}

Settings merged(std::initializer_list<Settings> layers) {
  Settings all;
  for (const Settings& layer : layers) {
    std::erase_if(all, [&](const auto& entry) { return overrides(layer, entry.first); });
    all.insert(layer.begin(), layer.end());
  }
  return all;
}

bool overrides(const Settings& layer, const std::string& name) {
  return layer.contains(name) || (name == playlist_key && layer.contains(scene_key));
}

}  // namespace lull
