// All that appears on one screen: the playlist's scenes, the words over them, and the dimming.
// A window, a monitor of the saver and an exported file each have one.
#pragma once

#include "app/composition/live_captions.hpp"
#include "app/config/configuration.hpp"
#include "engine/scene/player.hpp"

namespace lull {

/// A seed that is easy to read out and type, different each time.
std::string pick_seed();

/// `variation` gives other runs from the same text, for further monitors.
Seed seed_from(std::string_view text, int variation = 0);

/// The settings of a run: the general ones already read, and all of them as scenes get them.
struct RunSettings {
  General general;
  SceneContext context;
  std::vector<Look> looks;
  bool off = false;
};

/// As they are at that time. All of the `context` stays but its settings.
RunSettings run_settings_at(const Schema& schema, const Configuration& configuration,
                            std::time_t time, SceneContext context);

class Composition {
 public:
  Composition(const Schema& schema, const RunSettings& settings, const SceneServices& services,
              int variation = 0);

  /// A new seed starts the run again; everything else carries on.
  void adapt(const RunSettings& settings);
  void restart();
  /// As `SceneManager::reload`.
  void reload(const Schema& schema);
  /// Someone is there: the time until dimming starts again.
  void wake() { awake_at_ = scenes_.ticks(); }

  /// As `Scene::loop`.
  bool loop(double ticks);

  /// Has the background bring the captions up to date. Returns true if they are.
  bool update_captions(std::time_t now);
  void draw(DrawList& list, Frame frame, std::time_t now);

  /// As `Scene::rest_s`, of all that it shows.
  double rest_s() const;

  const RunSettings& settings() const { return settings_; }
  const SceneContext& context() const { return settings_.context; }
  const General& general() const { return settings_.general; }
  SceneManager& scenes() { return scenes_; }
  Player& player() { return player_; }

 private:
  Playlist playlist() const;
  void draw_captions(DrawList& list, const Frame& frame) const;

  const Schema* schema_;
  SceneServices services_;
  int variation_;
  RunSettings settings_;
  SceneManager scenes_;
  Player player_{scenes_};
  LiveCaptions shown_captions_;
  LiveCaptions fading_captions_;
  Ticks awake_at_ = 0;
};

}  // namespace lull
