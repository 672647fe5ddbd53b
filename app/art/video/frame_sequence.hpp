// Joins runs of ffmpeg into one sequence of frames, whose times only rise. A new run begins where
// the clip repeats, where the hardware fails, and where decoding has fallen behind.
#pragma once

#include "app/art/video/frame_reader.hpp"
#include "app/art/video/hdr_table.hpp"
#include "engine/scene/video.hpp"

namespace lull::video {

/// It throws like `FfmpegRun`.
class FrameSequence {
 public:
  /// It starts nothing yet.
  FrameSequence(Clip clip, const VideoRequest& request);

  /// Waits for the next frame, for which it reuses the memory of `frame`. `now_s` is the time that
  /// is on screen. Returns false at the clip's end, unless that `repeats`.
  bool read(VideoFrame& frame, double now_s, bool repeats);

 private:
  /// A run of ffmpeg. A pass is one time through the clip.
  struct Run {
    std::unique_ptr<FrameReader> reader;
    double pass_start_s = 0;
  };
  /// How late a frame was, at some time on screen.
  struct Lateness {
    double now_s = 0;
    double late_s = 0;
  };

  double start_of_pass(double seconds) const;
  double start_of_next_pass() const;
  Run start_at(double seconds, bool repeats) const;
  bool read_from_run(VideoFrame& frame);
  void keep_up(double now_s);

  Clip clip_;
  Size size_;
  bool is_live_;
  /// ffmpeg can repeat a clip for less, but its idea of the length may be a little off. That adds
  /// up, and so won't do with sound or in an export. In a trimmed clip it is far off.
  bool may_be_endless_;
  bool tries_hardware_;
  double position_s_;             ///< where the next run is to start
  std::optional<double> last_s_;  ///< the time of the last frame
  Run run_;
  Run next_run_;
  bool has_ended_ = false;
  std::optional<Lateness> lateness_;
  std::optional<double> jump_s_;  ///< a key frame at which decoding can be on time again
  bool skips_frames_ = false;
  bool has_jumped_in_pass_ = false;
  std::optional<HdrTable> hdr_table_;
  YuvPlanes<std::uint16_t> hdr_planes_;
};

}  // namespace lull::video
