// A composition is all that appears on one screen: the playlist's scenes, the words over them, and
// the dimming. Each window or exported file has one, but monitors that mirror or span share theirs.
#pragma once

#include "app/composition/captions.hpp"
#include "app/config/configuration.hpp"
#include "engine/scene/player.hpp"

namespace lull {

/// A seed that is easy to read out and type, different each time.
std::string pick_seed();

/// Each `variation` gives another seed from the same text, so that monitors can differ.
Seed seed_from(std::string_view text, int variation = 0);

/// The settings of a run: all of them as text in `context`, and the general ones parsed.
struct RunSettings {
  General general;
  SceneContext context;
  std::vector<Look> looks;
  bool off = false;
};

/// The settings in force at `time`. The result's context is `context` with its `settings` replaced.
RunSettings run_settings_at(const Schema& schema, const Configuration& configuration,
                            std::time_t time, SceneContext context);

class Composition {
 public:
  Composition(const Schema& schema, const RunSettings& settings, const SceneServices& services,
              int variation = 0);

  /// Takes new settings. A new seed restarts the scenes; after any other change they carry on.
  void adapt(const RunSettings& settings);
  void restart();
  /// Makes the current scene anew from that schema, after a script or a file has changed.
  void reload(const Schema& schema);
  /// Call this on user input, to restart the countdown to dimming.
  void wake() { awake_at_ = scenes_.ticks(); }

  /// Makes the picture repeat after that many ticks, for a looping clip. False if it can't.
  bool loop(double ticks);

  /// Starts or collects the job that redraws the captions. Returns true if they are up to date.
  bool update_captions(std::time_t now);
  /// Without `frame.has_counters`, the captions are left out too.
  void draw(DrawList& list, Frame frame, std::time_t now);
  /// Draws what a frame without `has_counters` leaves out.
  void draw_counters(DrawList& list, const Frame& frame);

  /// For how many seconds the scenes, the captions and the dimming all stay as they are.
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
  Ticks countdown_start_ = 0;
};

}  // namespace lull
