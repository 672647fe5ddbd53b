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

Speaker::~Speaker() {
  {
    const std::lock_guard lock(mutex_);
    ending_ = true;
  }
  changed_.notify_one();
  if (keeper_.joinable()) keeper_.join();
}

void Speaker::set_audible(bool audible) {
  const std::lock_guard lock(mutex_);
  audible_ = audible;
  if (audible || !wants_device_) return;
  wants_device_ = false;
  mixer_ = {};
  changed_.notify_one();
}

void Speaker::play(const Tone& tone) {
  const std::lock_guard lock(mutex_);
  if (!audible_) return;
  mixer_.add(tone);
  wants_device_ = true;
  changed_.notify_one();
  if (!keeper_.joinable()) keeper_ = std::thread(&Speaker::keep_device, this);
}

void Speaker::keep_device() {
  SDL_AudioSpec wanted{};
  wanted.freq = Mixer::sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 1024;
  wanted.userdata = this;
  wanted.callback = [](void* self, Uint8* stream, int bytes) {
    auto& speaker = *static_cast<Speaker*>(self);
    const std::lock_guard lock(speaker.mutex_);
    speaker.mixer_.render({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
  };
  // False once the speaker is ending.
  const auto wait_until = [&](bool wants_device) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return ending_ || wants_device_ == wants_device; });
    return !ending_;
  };
  while (wait_until(true)) {
    const sdl::Subsystem audio(SDL_INIT_AUDIO);
    const SDL_AudioDeviceID device =
        audio.running() ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (device != 0) SDL_PauseAudioDevice(device, 0);
    wait_until(false);
    if (device != 0) SDL_CloseAudioDevice(device);
  }
}

}  // namespace lull
