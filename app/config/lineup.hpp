// Reads and writes the two settings that choose what is shown, `scene` and `playlist`. The rest of
// Lull uses those settings only through this file.
#pragma once

#include "app/config/schema.hpp"

namespace lull {

struct Lineup {
  std::vector<std::string> scenes;    ///< `lineup_of` gives the default scene if none is named
  std::vector<std::string> playlist;  ///< names of presets or scenes; if any, `scenes` is unused

  /// Returns the entries that are shown one after another, or none if a single scene stays on show.
  std::vector<std::string> turns() const {
    return playlist.empty() && scenes.size() > 1 ? scenes : playlist;
  }
};

/// Returns only what the settings name, so both lists are empty if they have neither key.
inline Lineup named_in(const Settings& settings) {
  const auto list = [&](const char* key) {
    return items_of(settings.contains(key) ? settings.at(key) : "");
  };
  return {list(scene_key), list(playlist_key)};
}

inline Lineup lineup_of(const Schema& schema, const Settings& settings) {
  Lineup lineup = named_in(settings);
  if (lineup.scenes.empty()) lineup.scenes = {schema.catalog().types().front().name()};
  return lineup;
}

inline Settings with_scene(std::string_view name) { return {{scene_key, std::string(name)}}; }
inline Settings with_playlist(std::span<const std::string> entries) {
  return {{playlist_key, list_of(entries)}};
}

/// Returns the settings with the default scene, unless they name one. It is for a place or a
/// monitor that has lost its scene or playlist. The scene that it would inherit may be private
/// photos.
inline Settings with_safe_scene(const Schema& schema, Settings settings) {
  settings.emplace(scene_key, lineup_of(schema, {}).scenes.front());
  return settings;
}

/// Whether `layer` overrides the setting `name`: by setting it or, for `playlist`, naming a scene.
inline bool overrides(const Settings& layer, const std::string& name) {
  return layer.contains(name) || (name == playlist_key && layer.contains(scene_key));
}

/// Combines sets of settings ("layers"), each overriding those before it. A layer that names a
/// scene also drops any earlier playlist, which would otherwise be shown instead of that scene.
inline Settings merged(std::initializer_list<Settings> layers) {
  Settings all;
  for (const Settings& layer : layers) {
    std::erase_if(all, [&](const auto& entry) { return overrides(layer, entry.first); });
    all.insert(layer.begin(), layer.end());
  }
  return all;
}

}  // namespace lull
