#include "app/art/video/soundtrack.hpp"

#include <condition_variable>
#include <deque>

#include "app/art/video/ffmpeg_run.hpp"
#include "engine/core/formatted.hpp"

namespace lull::video {
namespace {

/// Positions count the samples of both channels.
constexpr std::int64_t samples_a_second =
    std::int64_t{Soundtrack::sample_rate} * Soundtrack::channels;

std::int64_t position_at(double seconds) {
  return std::llround(seconds * Soundtrack::sample_rate) * Soundtrack::channels;
}

/// What the job shares with the speaker.
struct Samples {
  std::mutex mutex;
  std::condition_variable is_wanted;
  std::deque<float> decoded;
  std::int64_t first = 0;   ///< the position of the first in `decoded`
  std::int64_t played = 0;  ///< where the speaker has got to

  std::int64_t end() const { return first + std::ssize(decoded); }
  /// It is enough to last while ffmpeg starts for the next pass.
  bool has_enough() const { return end() > played + samples_a_second; }
  bool has_jumped() const { return played > end() + samples_a_second; }

  /// Returns where decoding is to go on.
  std::int64_t next_position() {
    const std::lock_guard lock(mutex);
    if (!has_jumped()) return end();
    decoded.clear();
    return first = played;
  }
};

/// Decodes from the end of the samples to the end of that pass, or until the speaker has jumped.
void decode_pass(const Clip& clip, Samples& samples) {
  std::int64_t position = samples.next_position();
  const double seconds = static_cast<double>(position) / samples_a_second;
  const double pass = std::floor((seconds + 0.001) / clip.seconds);
  const double start_s = seconds - pass * clip.seconds;
  FfmpegRun run(
      start_s > 0.001 ? formatted("ffmpeg -nostdin -ss {:.6f}", start_s) : "ffmpeg -nostdin",
      clip.file,
      formatted("-map 0:a:0 -af aresample={}:async=1:min_hard_comp=0.02:first_pts=0 -ac {} -f "
                "f32le pipe:1",
                Soundtrack::sample_rate, Soundtrack::channels));
  std::vector<float> piece;
  for (const std::int64_t end = position_at((pass + 1) * clip.seconds); position < end;) {
    // Sound that ends before the picture is filled up with silence.
    piece.assign(std::min(end - position, samples_a_second / 10), 0);
    run.output().read(reinterpret_cast<char*>(piece.data()), std::ssize(piece) * 4);
    std::unique_lock lock(samples.mutex);
    samples.decoded.insert(samples.decoded.end(), piece.begin(), piece.end());
    position = samples.end();
    do {
      stop_if_cancelled();
    } while (!samples.is_wanted.wait_for(lock, std::chrono::milliseconds(250),
                                         [&] { return !samples.has_enough(); }));
    if (samples.has_jumped()) return;
  }
}

class DecodedSoundtrack final : public Soundtrack {
 public:
  DecodedSoundtrack(const Clip& clip, double start_s, Background& background) {
    samples_->first = samples_->played = position_at(start_s);
    job_ = background.run([clip, samples = samples_] {
      for (;;) decode_pass(clip, *samples);
    });
  }

  void add_to(std::span<float> out, double seconds) override {
    const std::lock_guard lock(samples_->mutex);
    std::deque<float>& decoded = samples_->decoded;
    const std::int64_t offset = position_at(seconds) - samples_->first;
    for (std::int64_t i = std::max<std::int64_t>(0, -offset);
         i < std::min<std::int64_t>(std::ssize(out), std::ssize(decoded) - offset); ++i)
      out[i] += decoded[offset + i];
    samples_->played = samples_->first + offset;
    // A little is kept, since the speaker may step back to stay with the picture.
    const std::int64_t spent =
        std::clamp<std::int64_t>(offset - samples_a_second / 2, 0, std::ssize(decoded));
    decoded.erase(decoded.begin(), decoded.begin() + spent);
    samples_->first += spent;
    if (!samples_->has_enough()) samples_->is_wanted.notify_one();
  }

 private:
  std::shared_ptr<Samples> samples_ = std::make_shared<Samples>();
  Job<void> job_;
};

}  // namespace

std::shared_ptr<Soundtrack> open_soundtrack(const Clip& clip, double start_s,
                                            Background& background) {
  return std::make_shared<DecodedSoundtrack>(clip, start_s, background);
}

}  // namespace lull::video
