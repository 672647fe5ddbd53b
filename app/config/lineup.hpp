// What the settings say should be on show. Users write that with two keys, `scene` and `playlist`.
// The rest of Lull reads and writes them through this file alone.
#pragma once

#include "app/config/schema.hpp"

namespace lull {

struct Lineup {
  std::vector<std::string> scenes;    ///< `lineup_of` gives the default scene if none is named
  std::vector<std::string> playlist;  ///< presets, or scenes by name; they replace the `scenes`

  /// Returns the entries that take turns, or an empty list if one scene stays on show.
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

/// Whether `merged` would let that layer hide the setting of a layer before it.
inline bool overrides(const Settings& layer, const std::string& name) {
  return layer.contains(name) || (name == playlist_key && layer.contains(scene_key));
}

/// Each layer overrides those before it. A layer that names a scene also ends the playlist of those
/// before it, which would otherwise hide that scene.
inline Settings merged(std::initializer_list<Settings> layers) {
  Settings all;
  for (const Settings& layer : layers) {
    std::erase_if(all, [&](const auto& entry) { return overrides(layer, entry.first); });
    all.insert(layer.begin(), layer.end());
  }
  return all;
}

}  // namespace lull
