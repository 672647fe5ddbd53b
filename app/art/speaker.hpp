// Synthesises and mixes tones. Without an audio device it is silent, which is no error.
#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <span>
#include <thread>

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

/// A device can take long to open and to close, so a thread of its own does both, from the first
/// tone on.
class Speaker {
 public:
  Speaker() = default;
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// It starts silent. Silence closes the device.
  void set_audible(bool audible);
  void play(const Tone& tone);

 private:
  void keep_device();

  std::mutex mutex_;
  std::condition_variable changed_;
  Mixer mixer_;
  bool audible_ = false;
  bool wants_device_ = false;
  bool ending_ = false;
  std::thread keeper_;
};

}  // namespace lull
