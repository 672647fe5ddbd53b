#include "app/art/video/video.hpp"

#include <condition_variable>
#include <deque>

#include "app/art/video/frame_sequence.hpp"
#include "app/art/video/soundtrack.hpp"
#include "app/base/progress.hpp"

namespace lull::video {
namespace {

using namespace std::chrono_literals;

/// A frame is shown this much early, since some formats round their times to milliseconds.
constexpr double tolerance_s = 0.002;

/// The frames from the one on screen on. A job and the video share them.
struct Queue {
  /// Decoding several frames in a row finds its data in the cache, which saves a fifth of its cost.
  static constexpr std::size_t fewest = 4;
  static constexpr std::size_t most = 7;

  std::mutex mutex;
  std::condition_variable has_changed;
  std::deque<VideoFrame> frames;
  std::vector<VideoFrame> spare;  ///< for their memory
  double now_s = 0;
  bool repeats = false;
  bool has_ended = false;
  bool has_failed = false;
  Report report;

  bool may_grow() const { return !has_failed && (!has_ended || repeats); }
  /// Whether a later frame may yet come that is due by now.
  bool is_behind() const {
    return may_grow() && (frames.empty() || frames.back().seconds <= now_s + tolerance_s);
  }
  void drop_past_frames() {
    for (; frames.size() > 1 && frames[1].seconds <= now_s + tolerance_s; frames.pop_front()) {
      if (frames[0].planes.size() != Size{}) spare.push_back(std::move(frames[0]));
    }
  }

  /// Unlocks the queue meanwhile.
  void read_frame(FrameSequence& sequence, std::unique_lock<std::mutex>& lock) {
    VideoFrame frame;
    if (!spare.empty()) {
      frame = std::move(spare.back());
      spare.pop_back();
    }
    const auto [time_s, goes_on] = std::pair(now_s, repeats);
    lock.unlock();
    try {
      const bool has_frame = sequence.read(frame, time_s, goes_on);
      lock.lock();
      has_ended = !has_frame;
      if (has_frame) frames.push_back(std::move(frame));
    } catch (const std::exception& failure) {
      if (!os::interrupted()) report(failure.what());
      lock.lock();
      has_failed = true;
    }
    drop_past_frames();
    has_changed.notify_all();
  }
};

void keep_filled(Queue& queue, FrameSequence& sequence) {
  std::unique_lock lock(queue.mutex);
  while (!queue.has_failed) {
    stop_if_cancelled();
    const auto runs_low = [&] { return queue.may_grow() && queue.frames.size() < Queue::fewest; };
    if (!queue.has_changed.wait_for(lock, 250ms, runs_low)) continue;
    while (queue.may_grow() && queue.frames.size() < Queue::most && !is_cancelled())
      queue.read_frame(sequence, lock);
  }
}

class DecodedVideo final : public Video {
 public:
  DecodedVideo(Clip clip, const VideoRequest& request, Report report)
      : clip_(std::move(clip)), request_(request), report_(std::move(report)) {
    start_at(request.start_s);
    move_to(request.start_s, true);
  }

  void move_to(double seconds, bool waits) override {
    // Further than this, a seek is quicker than decoding all the frames between. An export starts
    // ffmpeg anew for each pass.
    const double longest_step_s = std::min(2.0, sequence_ ? clip_.seconds : 2.0);
    if (has_failed_) return;
    if (seconds < now_s_ || seconds > now_s_ + longest_step_s) start_at(seconds);
    now_s_ = seconds;
    std::unique_lock lock(queue_->mutex);
    queue_->now_s = seconds;
    queue_->drop_past_frames();
    if (queue_->frames.size() < Queue::fewest) queue_->has_changed.notify_all();
    while (sequence_ && queue_->is_behind()) queue_->read_frame(*sequence_, lock);
    for (; waits && queue_->is_behind(); queue_->has_changed.wait_for(lock, 50ms)) {
      stop_if_cancelled();
      stop_if_interrupted();
    }
    has_failed_ = queue_->has_failed;
  }

  void repeat() override {
    if (std::exchange(request_.repeats, true)) return;
    const std::lock_guard lock(queue_->mutex);
    queue_->repeats = true;
    queue_->has_changed.notify_all();
  }

  const Sprite& picture() override {
    const std::lock_guard lock(queue_->mutex);
    if (queue_->frames.empty() || queue_->frames.front().planes.size() == Size{}) return picture_;
    Bitmap spare = picture_.release();
    if (pictured_.use_count() == 1) queue_->spare.push_back(std::move(*pictured_));
    // Only the frame's time stays in the queue.
    VideoFrame& first = queue_->frames.front();
    pictured_ = std::make_shared<VideoFrame>(std::exchange(first, {}));
    first.seconds = pictured_->seconds;
    return picture_ = Sprite::from_source(pictured_->planes.size(), pictured_, std::move(spare));
  }

  double rest_s() const override {
    const std::lock_guard lock(queue_->mutex);
    if (queue_->frames.size() < 2) return queue_->may_grow() ? 0 : clip_.seconds;
    const double due_s = queue_->frames[1].seconds - tolerance_s;
    return to_seconds(static_cast<Ticks>(std::ceil((due_s - now_s_) * ticks_per_second)));
  }

  bool has_failed() const override { return has_failed_; }

  std::shared_ptr<Soundtrack> soundtrack() const override {
    return request_.repeats || now_s_ < clip_.seconds ? soundtrack_ : nullptr;
  }

 private:
  void start_at(double seconds) {
    request_.start_s = seconds;
    queue_ = std::make_shared<Queue>();
    queue_->now_s = now_s_ = seconds;
    queue_->repeats = request_.repeats;
    queue_->report = report_;
    auto sequence = std::make_unique<FrameSequence>(clip_, request_);
    Background* const background = request_.background;
    if (background == nullptr) {
      sequence_ = std::move(sequence);
      return;
    }
    // The job owns ffmpeg, so the loop never waits for its end.
    job_ = background->run(
        [queue = queue_, sequence = std::move(sequence)] { keep_filled(*queue, *sequence); });
    if (request_.has_sound && clip_.has_sound)
      soundtrack_ = open_soundtrack(clip_, seconds, *background);
  }

  Clip clip_;
  VideoRequest request_;
  Report report_;
  std::shared_ptr<Queue> queue_;
  std::unique_ptr<FrameSequence> sequence_;  ///< null if the job has it
  Job<void> job_;
  std::shared_ptr<Soundtrack> soundtrack_;
  double now_s_ = 0;
  bool has_failed_ = false;
  Sprite picture_;
  std::shared_ptr<VideoFrame> pictured_;  ///< the source of `picture_`
};

}  // namespace

std::unique_ptr<Video> open_video(const Clip& clip, const VideoRequest& request, Report report) {
  return std::make_unique<DecodedVideo>(clip, request, std::move(report));
}

}  // namespace lull::video
