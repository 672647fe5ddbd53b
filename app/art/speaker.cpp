#include "app/art/speaker.hpp"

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

Speaker::Speaker() {
  SDL_AudioSpec wanted{};
  wanted.freq = Mixer::sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 1024;
  wanted.userdata = &mixer_;
  wanted.callback = [](void* mixer, Uint8* stream, int bytes) {
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
  };
  if (audio_.running()) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const Tone& tone) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  mixer_.add(tone);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace lull
