// Runs a playlist of scenes: one at a time, each fading into the next.
#pragma once

#include <memory>
#include <vector>

#include "engine/scene/scene.hpp"

namespace lull {

struct Playlist {
  std::vector<const SceneType*> scenes;
  Ticks turn_length = 0;  ///< how long each scene stays, if there are several; 0 is for ever
  bool shuffle = false;

  bool operator==(const Playlist&) const = default;
};

/// Which scene has the given turn. Shuffled, each round shows every scene once, and no round starts
/// with the scene that ended the last.
const SceneType& scene_of_turn(const Playlist& playlist, Seed seed, std::int64_t turn);

class SceneManager {
 public:
  static constexpr Ticks fade_length = Ticks{ticks_per_second} * 3 / 2;

  SceneManager(Playlist playlist, Seed seed, SceneContext context, Art& art);

  void adapt(const SceneContext& context);
  /// The scene on show carries on if the new playlist has it.
  void set_playlist(const Playlist& playlist);
  /// Ends this turn at once.
  void next();

  /// While held, the scene on show stays past its turn.
  void hold(bool held);

  void tick();
  void skip(Ticks ticks);
  void draw(DrawList& list, const Frame& frame) const;

  const SceneType& type() const { return *type_; }
  Scene& scene() { return *scene_; }
  const Scene& scene() const { return *scene_; }
  /// Since the start, over all turns.
  Ticks ticks() const { return ticks_; }

 private:
  bool cycles() const { return !held_ && playlist_.turn_length > 0 && playlist_.scenes.size() > 1; }
  void begin_turn(std::int64_t turn);
  void count(Ticks ticks);

  Playlist playlist_;
  Seed seed_;
  SceneContext context_;
  Art* art_;
  const SceneType* type_ = nullptr;
  std::unique_ptr<Scene> scene_;
  std::unique_ptr<Scene> fading_;
  std::int64_t turn_ = 0;
  Ticks turn_ticks_ = 0;
  Ticks ticks_ = 0;
  bool held_ = false;
};

}  // namespace lull
