#include "app/art/video/frame_sequence.hpp"

#include "app/desktop/window_system.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::video {
namespace {

/// Each further thread costs time and memory, so a light clip gets only one, until this machine has
/// once fallen behind.
std::atomic<bool> is_one_thread_enough = true;

/// Less than a frame, and more than any error in a time.
constexpr double moment_s = 0.002;

}  // namespace

FrameSequence::FrameSequence(Clip clip, const VideoRequest& request)
    : clip_(std::move(clip)),
      size_{std::clamp(request.size.width, 1, clip_.pixels.width),
            std::clamp(request.size.height, 1, clip_.pixels.height)},
      is_live_(request.background != nullptr),
      may_be_endless_(is_live_ && !clip_.is_trimmed && !(request.has_sound && clip_.has_sound)),
      tries_hardware_(is_live_ && desktop::may_have_gpu()),
      position_s_(request.repeats ? request.start_s
                                  : std::min(request.start_s, clip_.seconds - 2 * moment_s)) {}

bool FrameSequence::read(VideoFrame& frame, double now_s, bool repeats) {
  for (;;) {
    if (has_ended_ && !repeats) return false;
    has_ended_ = false;
    if (!run_.reader) run_ = start_at(position_s_, repeats);
    // ffmpeg needs a moment to start, so that for the next pass is started early.
    constexpr double lead_s = 2;
    if (is_live_ && repeats && !next_run_.reader && !run_.reader->decoding().is_endless &&
        last_s_ > start_of_next_pass() - lead_s)
      next_run_ = start_at(start_of_next_pass(), true);

    if (!read_from_run(frame) || (last_s_ && frame.seconds <= *last_s_)) continue;
    last_s_ = frame.seconds;
    if (is_live_) keep_up(now_s);
    return true;
  }
}

double FrameSequence::start_of_pass(double seconds) const {
  return clip_.seconds * std::floor((seconds + moment_s) / clip_.seconds);
}

double FrameSequence::start_of_next_pass() const {
  return std::max(run_.pass_start_s, start_of_pass(last_s_.value_or(0))) + clip_.seconds;
}

FrameSequence::Run FrameSequence::start_at(double seconds, bool repeats) const {
  const double pass_start_s = start_of_pass(seconds);
  const double start_s = seconds - pass_start_s < moment_s ? 0 : seconds - pass_start_s;
  constexpr int most_threads = 8;
  const bool has_one_thread = is_live_ && clip_.is_light && is_one_thread_enough;
  const Decoding decoding{
      .size = size_,
      .start_s = start_s,
      .is_endless = may_be_endless_ && repeats && start_s == 0 && !skips_frames_,
      .tries_hardware = tries_hardware_,
      .threads = has_one_thread ? 1 : std::min(os::usable_cores(), most_threads),
      .skips_frames = skips_frames_};
  return {std::make_unique<FrameReader>(clip_, decoding), pass_start_s};
}

/// Returns false if the run has ended instead.
bool FrameSequence::read_from_run(VideoFrame& frame) {
  if (frame.planes.size() != size_) frame.planes = YuvPlanes<std::uint8_t>(size_);
  frame.factors = {clip_.matrix.red, clip_.matrix.blue, clip_.has_full_range};
  if (clip_.colors.is_hdr() && !hdr_table_) {
    hdr_table_.emplace(clip_);
    hdr_planes_ = YuvPlanes<std::uint16_t>(size_);
  }
  std::optional<double> seconds;
  try {
    seconds = run_.reader->read(hdr_table_ ? hdr_planes_.bytes() : frame.planes.bytes());
  } catch (const BadInput&) {
    if (!std::exchange(tries_hardware_, false)) throw;
    position_s_ = std::max(position_s_, last_s_.value_or(0));
    run_ = {};
    next_run_ = {};
    return false;
  }
  if (!seconds || (*seconds > clip_.seconds && !run_.reader->decoding().is_endless)) {
    position_s_ = start_of_next_pass();
    run_ = std::exchange(next_run_, {});
    has_ended_ = true;
    skips_frames_ = std::exchange(has_jumped_in_pass_, false) && skips_frames_;
    return false;
  }
  frame.seconds = run_.pass_start_s + *seconds;
  if (hdr_table_) hdr_table_->convert(hdr_planes_, frame);
  return true;
}

/// Decoding can only skip ahead to a key frame. Until one is due, late frames are better than none.
void FrameSequence::keep_up(double now_s) {
  constexpr double most_late_s = 0.25;
  const double late_s = now_s - last_s_.value();
  if (late_s < most_late_s) {
    lateness_.reset();
    jump_s_.reset();
    return;
  }
  if (!lateness_) lateness_ = {now_s, late_s};
  constexpr double time_to_judge_s = 0.5;
  if (!jump_s_ && now_s - lateness_->now_s >= time_to_judge_s) {
    // After a seek or a busy moment, decoding may be about to catch up by itself.
    const bool is_hopeless = 4 * (lateness_->late_s - late_s) < late_s;
    lateness_ = {now_s, late_s};
    if (!is_hopeless) return;
    const double pass_start_s = start_of_pass(now_s);
    const double key_s = next_key_frame(clip_, now_s - pass_start_s);
    // In some formats ffmpeg seeks to 0.13 s before the time that it is given.
    jump_s_ = pass_start_s + std::min(key_s + 0.14, clip_.seconds);
  }
  constexpr double time_to_start_s = 0.4;
  if (!jump_s_ || now_s < *jump_s_ - time_to_start_s) return;
  const bool had_one_thread = run_.reader->decoding().threads < std::min(os::usable_cores(), 2);
  skips_frames_ = !had_one_thread;
  is_one_thread_enough = is_one_thread_enough && !had_one_thread;
  has_jumped_in_pass_ = true;
  has_ended_ = start_of_pass(*jump_s_) > run_.pass_start_s;
  position_s_ = *jump_s_;
  run_ = {};
  next_run_ = {};
  lateness_.reset();
  jump_s_.reset();
}

}  // namespace lull::video
