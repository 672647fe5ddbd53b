#include "app/art/speaker.hpp"

#include "app/base/clock.hpp"
#include "app/base/sdl.hpp"
#include "engine/core/math.hpp"

namespace lull {

void Mixer::add(const Tone& tone) { voices_[next_voice_++ % voices_.size()] = {tone}; }

void Mixer::follow(const std::shared_ptr<Soundtrack>& track, double seconds, Nanos now) {
  if (track_.lock() != track) sound_s_.reset();
  track_ = track;
  picture_s_ = seconds;
  followed_at_ = now;
}

void Mixer::render(std::span<float> samples, Nanos now) {
  std::ranges::fill(samples, 0.0F);
  add_tones(samples);
  add_track(samples, now);
  for (float& sample : samples) sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
}

/// The sound runs on by the audio device's clock, and jumps only if it has strayed from the
/// picture.
void Mixer::add_track(std::span<float> samples, Nanos now) {
  const std::shared_ptr<Soundtrack> track = track_.lock();
  const double unheard_s = to_seconds(now - followed_at_);
  constexpr double longest_unheard_s = 0.25;
  if (!track || unheard_s > longest_unheard_s) return sound_s_.reset();
  const double due_s = picture_s_ + unheard_s;
  const double gap_s = sound_s_.value_or(due_s) - due_s;
  // A device asks for samples at uneven times, so one small gap means nothing.
  usual_gap_s_ = mix(usual_gap_s_, gap_s, 0.1);
  if (!sound_s_ || std::abs(gap_s) > 0.2 || std::abs(usual_gap_s_) > 0.04) {
    sound_s_ = due_s;
    usual_gap_s_ = 0;
  }
  track->add_to(samples, *sound_s_);
  *sound_s_ += static_cast<double>(samples.size()) / Soundtrack::channels / Soundtrack::sample_rate;
}

void Mixer::add_tones(std::span<float> samples) {
  constexpr double attack_s = 0.003;  // a sudden start would click
  constexpr int sample_rate = Soundtrack::sample_rate;
  for (; !samples.empty(); samples = samples.subspan(Soundtrack::channels)) {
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
    for (float& sample : samples.first(Soundtrack::channels)) sample += static_cast<float>(sum);
  }
}

class Speaker::Device {
 public:
  explicit Device(Speaker& speaker) {
    SDL_AudioSpec wanted{};
    wanted.freq = Soundtrack::sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = Soundtrack::channels;
    wanted.samples = 1024;
    wanted.userdata = &speaker;
    wanted.callback = [](void* self, Uint8* stream, int bytes) {
      auto& owner = *static_cast<Speaker*>(self);
      const std::lock_guard lock(owner.mutex_);
      owner.mixer_.render({reinterpret_cast<float*>(stream), bytes / sizeof(float)}, steady_now());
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
  if (!is_audible) needed_until_ = {};
  const bool is_needed = steady_now() < needed_until_;
  if (is_needed == device_.is_active()) return;
  if (is_needed) {
    device_ = background.run([this] { return std::make_shared<Device>(*this); });
  } else {
    background.discard(std::move(device_));
    const std::lock_guard lock(mutex_);
    mixer_ = {};
  }
}

void Speaker::play(const Tone& tone) {
  if (!is_audible_) return;
  needed_until_ = Nanos::max();
  const std::lock_guard lock(mutex_);
  mixer_.add(tone);
}

void Speaker::follow(const std::shared_ptr<Soundtrack>& track, double seconds) {
  if (!is_audible_) return;
  needed_until_ = std::max(needed_until_, steady_now() + std::chrono::seconds(1));
  const std::lock_guard lock(mutex_);
  mixer_.follow(track, seconds, steady_now());
}

}  // namespace lull
