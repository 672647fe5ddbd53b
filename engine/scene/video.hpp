// The interface through which a scene plays a clip. The scene keeps the time, and the video has
// the frame for it.
#pragma once

#include <memory>
#include <span>

#include "engine/core/background.hpp"
#include "engine/draw/sprite.hpp"

namespace lull {

struct VideoRequest {
  Size size;  ///< at which it is shown; the frames are no larger than this, or than the clip's own
  double start_s = 0;
  bool repeats = false;
  bool has_sound = false;
  /// Where a live run decodes ahead. With null, `move_to` decodes, and no frame is ever dropped.
  Background* background = nullptr;
};

/// A clip's sound. Any thread may use it.
class Soundtrack {
 public:
  static constexpr int sample_rate = 44100;
  static constexpr int channels = 2;

  virtual ~Soundtrack() = default;
  /// Adds the sound from that time on to `samples`, which are left and right by turns. It never
  /// waits, so what has not been decoded yet is silent.
  virtual void add_to(std::span<float> samples, double seconds) = 0;
};

/// A clip that is being played. Only one thread may use it at a time. Its times count from the
/// clip's start, and go on rising when it repeats.
class Video {
 public:
  virtual ~Video() = default;

  /// Unless it `waits`, this takes the latest frame that has been decoded in time.
  virtual void move_to(double seconds, bool waits) = 0;
  /// From now on the clip starts again at its end. Otherwise its last frame stays.
  virtual void repeat() = 0;

  /// The present frame. Its pixels are reused for a later one, unless a copy of it is kept.
  virtual const Sprite& picture() = 0;
  /// How long until the next frame is due.
  virtual double rest_s() const = 0;
  /// Whether the clip has turned out to be broken, or has stalled. The user has been warned.
  virtual bool has_failed() const = 0;
  /// Null if there is no sound, or none was asked for.
  virtual std::shared_ptr<Soundtrack> soundtrack() const = 0;
};

}  // namespace lull
