// Synthesises and mixes tones. Without an audio device it is silent, which is no error.
#pragma once

#include <array>
#include <mutex>
#include <span>

#include "engine/core/random.hpp"
#include "engine/scene/toolbox.hpp"

namespace lull {

class Mixer {
 public:
  static constexpr int sample_rate = 44100;

  /// Starts the tone. If all voices are busy, it replaces the oldest one.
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

class Speaker final : public Sound {
 public:
  /// Call it in each iteration of the loop; a speaker starts muted. An open audio device keeps the
  /// processor awake, so it is open only from the first tone until the speaker is muted again.
  /// Opening and closing it can take long, so both happen in the background.
  void update(bool is_audible, Background& background);
  void play(const Tone& tone) override;

 private:
  class Device;

  std::mutex mutex_;
  Mixer mixer_;
  bool is_audible_ = false;
  bool has_played_ = false;
  Job<std::shared_ptr<Device>> device_;  ///< last, since the device reads the other members
};

}  // namespace lull
