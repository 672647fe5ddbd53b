// Synthesises, mixes and plays the scenes' tones. Without an audio device, it just stays silent.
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

  /// Starts the tone. Only the last eight tones are kept, so this may cut an earlier one short.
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
  /// Mutes or unmutes the speaker, which starts muted. Call this in each main loop iteration. An
  /// open audio device keeps the processor awake, so the device is open only from the first tone
  /// until the next muting. Opening and closing can be slow, so both happen in the background.
  void update(bool is_audible, Background& background);
  /// Only the thread that calls `update` may call this.
  void play(const Tone& tone) override;

 private:
  class Device;

  std::mutex mutex_;
  Mixer mixer_;
  bool is_audible_ = false;
  bool has_played_ = false;
  Job<std::shared_ptr<Device>> device_;  ///< declared last, as the device uses the members above
};

}  // namespace lull
