// Draws the objects of a world: ships and shots, asteroids, and explosions.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"
#include "scenes/space/draw/scenery.hpp"
#include "scenes/space/draw/sprites.hpp"

namespace lull::space {

/// The moment to draw.
struct Instant {
  double lag;      ///< in ticks before the world's state
  double seconds;  ///< the time for animations, which never runs faster than real time
  bool is_lively;  ///< false with reduced motion, where nothing may flicker or flash
};

/// Draws ships, shots and asteroids. `rush`, from 0 to 1, lengthens the player's engine flames.
void draw_objects(DrawList& list, const Sprites& sprites, const Scenery& scenery,
                  const World& world, Instant now, double rush);
void draw_collision_boxes(DrawList& list, const Sprites& sprites, const World& world, double lag);

/// An asteroid never shows more faces than this.
inline constexpr std::size_t most_rock_faces = 32;

/// Draws a tumbling asteroid, with lengths in device pixels. `shape` seeds its form and spin.
void draw_rock(DrawList& list, Seed shape, Vec2 centre, double radius, double seconds, Color color);

/// Explosions and other brief flashes. Only the event and time of each burst are kept. Its fire,
/// sparks and debris are computed when it is drawn, so they cost nothing while skipping ahead.
class Bursts {
 public:
  static constexpr std::size_t most_items = 3000;

  /// Adds a burst, replacing the oldest one.
  void add(const Happening& happening, double now_s);
  void draw(DrawList& list, const Sprites& sprites, Color rock, Instant now) const;

 private:
  struct Burst {
    Happening happening;
    double began_s = -10;
  };

  std::array<Burst, 48> recent_{};
  std::size_t count_ = 0;
};

}  // namespace lull::space
