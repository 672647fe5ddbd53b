// Asks ffprobe what is in a clip.
#pragma once

#include <map>
#include <mutex>

#include "app/art/image/decoder.hpp"
#include "app/art/image/yuv_matrix.hpp"

namespace lull::video {

/// The number of pixels in the largest frame that Lull plays, which is a little over 8K.
inline constexpr int most_pixels = 8192 * 4608;

struct Clip {
  std::string file{};
  Size pixels{};        ///< when upright
  Size size{};          ///< the same, but stretched so that its pixels are square
  double seconds = 0;   ///< until its last frame ends, in whole ticks
  double origin_s = 0;  ///< what the file's own clock reads at the start
  Date taken = 0;
  YuvMatrix matrix = bt709_matrix;
  bool has_full_range = false;
  ColorCodes colors{};
  bool is_trimmed = false;  ///< the file has frames that an editor has marked as not to be shown
  bool is_interlaced = false;
  bool has_sound = false;
  bool is_light = false;  ///< one core of most machines can decode it in time
};

/// Any thread may use it. It throws like `FfmpegRun`.
class Prober {
 public:
  /// The answers are remembered until the file's `stamp` changes.
  Clip probe(const std::string& file, std::uint64_t stamp);

 private:
  std::mutex mutex_;
  std::map<std::pair<std::string, std::uint64_t>, Clip> known_;
};

/// Returns the first time after `seconds` at which decoding can begin. It looks only some seconds
/// ahead, and without a result returns the time up to which it has looked.
double next_key_frame(const Clip& clip, double seconds);

}  // namespace lull::video
