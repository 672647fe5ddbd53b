// Synthesises and mixes tones. Without an audio device it is silent, which is no error.
#pragma once

#include <array>
#include <span>

#include "app/base/sdl.hpp"
#include "engine/core/random.hpp"
#include "engine/draw/art.hpp"

namespace lull {

class Mixer {
 public:
  static constexpr int sample_rate = 44100;

  /// Takes the place of the oldest tone if all voices are busy.
  void add(const Tone& tone);
  void render(std::span<float> samples);

 private:
  struct Voice {
    Tone tone{.seconds = 0};
    double age_s = 0;
    double phase_degrees = 0;
  };

  std::array<Voice, 8> voices_;
  std::size_t next_voice_ = 0;
  Random hiss_{0};
};

class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(const Tone& tone);

 private:
  sdl::Subsystem audio_{SDL_INIT_AUDIO};
  Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace lull
