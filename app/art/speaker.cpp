#include "app/art/speaker.hpp"

#include "app/base/sdl.hpp"
#include "engine/core/math.hpp"

namespace lull {

void Mixer::add(const Tone& tone) { voices_[next_voice_++ % voices_.size()] = {tone}; }

void Mixer::render(std::span<float> samples) {
  constexpr double attack_s = 0.003;  // a sudden start would click
  for (float& sample : samples) {
    double sum = 0;
    for (Voice& voice : voices_) {
      const Tone& tone = voice.tone;
      if (voice.age_s >= tone.seconds) continue;
      const double share = voice.age_s / tone.seconds;
      const double wave = mix(sin_degrees(voice.phase_degrees), hiss_.between(-1, 1), tone.noise);
      sum += wave * tone.volume * clamp01(voice.age_s / attack_s) * (1 - share) * (1 - share);
      voice.phase_degrees += 360 * mix(tone.from_hz, tone.to_hz, share) / sample_rate;
      voice.age_s += 1.0 / sample_rate;
    }
    sample = static_cast<float>(std::clamp(sum, -1.0, 1.0));
  }
}

class Speaker::Device {
 public:
  explicit Device(Speaker& speaker) {
    SDL_AudioSpec wanted{};
    wanted.freq = Mixer::sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    wanted.userdata = &speaker;
    wanted.callback = [](void* self, Uint8* stream, int bytes) {
      auto& owner = *static_cast<Speaker*>(self);
      const std::lock_guard lock(owner.mutex_);
      owner.mixer_.render({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
    };
    const std::lock_guard lock(one_at_a_time);
    if (audio_.running()) id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (id_ != 0) SDL_PauseAudioDevice(id_, 0);
  }
  ~Device() {
    const std::lock_guard lock(one_at_a_time);
    if (id_ != 0) SDL_CloseAudioDevice(id_);
  }

 private:
  static inline std::mutex one_at_a_time;  // SDL's list of open devices has no lock of its own

  sdl::Subsystem audio_{SDL_INIT_AUDIO};
  SDL_AudioDeviceID id_ = 0;
};

void Speaker::update(bool is_audible, Background& background) {
  is_audible_ = is_audible;
  has_played_ = has_played_ && is_audible;
  if (has_played_ == device_.is_active()) return;
  if (has_played_) {
    device_ = background.run([this] { return std::make_shared<Device>(*this); });
  } else {
    background.discard(std::move(device_));
    const std::lock_guard lock(mutex_);
    mixer_ = {};
  }
}

void Speaker::play(const Tone& tone) {
  if (!is_audible_) return;
  has_played_ = true;
  const std::lock_guard lock(mutex_);
  mixer_.add(tone);
}

}  // namespace lull
