// Reads the frames of a clip from one run of ffmpeg: upright, shrunk, and each with its own time.
#pragma once

#include "app/art/video/ffmpeg_run.hpp"
#include "app/art/video/frame.hpp"
#include "app/art/video/probe.hpp"

namespace lull::video {

struct Decoding {
  Size size{};
  double start_s = 0;       ///< the frames begin at the key frame before this
  bool is_endless = false;  ///< ffmpeg itself repeats the clip, which must then start at 0
  bool tries_hardware = false;
  int threads = 1;
  bool skips_frames = false;  ///< those that no other frame depends on
};

/// It throws like `FfmpegRun`.
class FrameReader {
 public:
  FrameReader(const Clip& clip, const Decoding& decoding);

  const Decoding& decoding() const { return decoding_; }
  /// Reads a frame's planes, which have 10 bits a sample if the clip is HDR. Returns the frame's
  /// time, or nothing at the end of the clip.
  std::optional<double> read(std::span<char> planes);

 private:
  std::optional<double> take_time();

  Decoding decoding_;
  FfmpegRun run_;
  std::string notes_;  ///< from ffmpeg's standard error, as far as they have not been used
  bool has_begun_ = false;
};

}  // namespace lull::video
