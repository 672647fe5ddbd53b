// A user's picture, still or moving.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/draw/bitmap.hpp"

namespace lull {

/// A file as it was at one moment.
struct PictureFile {
  std::string path;
  std::uint64_t stamp = 0;  ///< changes when the file does
  bool is_fresh = false;    ///< it was written within the last few seconds
};

struct PictureRequest {
  std::string file;
  bool animated = true;  ///< otherwise only the first frame that shows anything
  int longest_px = 0;    ///< at which it will be shown, if that is known
  bool cropped = true;   ///< otherwise it keeps its transparent margins
};

/// Upright, in sRGB, and as a rule cropped to the box that holds what can be seen of all its
/// frames.
struct Picture {
  /// For all frames together. Beyond it they are kept smaller.
  static constexpr int most_animation_mb = 48;

  struct Frame {
    Bitmap bitmap;
    int duration_ms = 0;
  };

  Size size;  ///< in the file's pixels, of which the frames may keep fewer
  std::vector<Frame> frames;
  bool can_move = false;  ///< the file has several frames, whatever was asked for
};

/// `size`, or as much less as `frames` of it need to stay within the limit for an animation.
Size within_animation_limit(Size size, std::size_t frames);

}  // namespace lull
