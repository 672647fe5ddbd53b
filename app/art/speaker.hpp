// Synthesises the scenes' tones, and plays them and a clip's sound. Without an audio device, it
// just stays silent.
#pragma once

#include <array>
#include <mutex>
#include <span>

#include "engine/core/random.hpp"
#include "engine/core/time.hpp"
#include "engine/scene/toolbox.hpp"

namespace lull {

class Mixer {
 public:
  /// Starts the tone. Only the last eight tones are kept, so this may cut an earlier one short.
  void add(const Tone& tone);
  /// Says how far the clip's picture has got by `now`.
  void follow(const std::shared_ptr<Soundtrack>& track, double seconds, Nanos now);
  /// The samples are those of a `Soundtrack`.
  void render(std::span<float> samples, Nanos now);

 private:
  void add_tones(std::span<float> samples);
  void add_track(std::span<float> samples, Nanos now);

  struct Voice {
    Tone tone{.seconds = 0};
    double age_s = 0;
    double phase_degrees = 0;
  };

  std::array<Voice, 8> voices_;
  std::size_t next_voice_ = 0;
  Random hiss_{0};

  std::weak_ptr<Soundtrack> track_;
  double picture_s_ = 0;
  Nanos followed_at_{};
  std::optional<double> sound_s_;  ///< empty while the track is not playing
  double usual_gap_s_ = 0;         ///< by how much the sound has lately been ahead
};

class Speaker final : public Sound {
 public:
  /// Mutes or unmutes the speaker, which starts muted. Call this in each main loop iteration. An
  /// open audio device keeps the processor awake, so the device is open only from the first tone
  /// until the next muting, or while a clip plays. Opening and closing can be slow, so both happen
  /// in the background.
  void update(bool is_audible, Background& background);
  // Only the thread that calls `update` may call these.
  void play(const Tone& tone) override;
  void follow(const std::shared_ptr<Soundtrack>& track, double seconds) override;

 private:
  class Device;

  std::mutex mutex_;
  Mixer mixer_;
  bool is_audible_ = false;
  Nanos needed_until_{};
  Job<std::shared_ptr<Device>> device_;  ///< declared last, as the device uses the members above
};

}  // namespace lull
