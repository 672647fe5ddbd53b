// The services that a scene may use: fonts, pictures, sound and background threads.
#pragma once

#include "engine/core/background.hpp"
#include "engine/draw/fonts.hpp"
#include "engine/draw/picture.hpp"
#include "engine/scene/picture_library.hpp"

namespace lull {

/// A short synthesised sound that slides from one pitch to another as it dies away.
struct Tone {
  double from_hz = 440;
  double to_hz = 440;
  double seconds = 0.05;
  double volume = 0.25;
  double noise = 0;  ///< the share of hiss, 0 … 1
};

class Sound {
 public:
  virtual ~Sound() = default;
  virtual void play(const Tone& tone) = 0;
  /// Says how far a clip has got. Its sound plays, in step, for as long as such calls keep coming.
  virtual void follow(const std::shared_ptr<Soundtrack>& track, double seconds) = 0;
};

/// Each tool outlives the jobs of the `background`, so a job may keep a copy of the toolbox.
struct Toolbox {
  Fonts* fonts;
  Pictures* pictures;
  PictureLibrary* library;
  Sound* sound;
  Background* background;
};

}  // namespace lull
