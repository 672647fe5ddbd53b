// The user's pictures, still or animated, and the interface that loads them.
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/math.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

struct PictureRequest {
  std::string file;
  bool animated = true;  ///< if false, only the first frame that shows anything is loaded
  int longest_px = 0;    ///< the longest side at which it will be shown, or 0 if unknown
  bool cropped = true;   ///< if false, the picture keeps its transparent margins
};

/// A decoded picture: upright, in sRGB, and by default cropped to the visible part of its frames.
struct Picture {
  /// The memory limit for all frames together. The frames of a larger animation are scaled down.
  static constexpr int most_animation_mb = 48;

  struct Frame {
    Bitmap bitmap;
    int duration_ms = 0;
  };

  Size size;  ///< in the file's pixels; the frames may be stored smaller
  std::vector<Frame> frames;
  bool can_move = false;  ///< the file has several frames, even if only one was loaded
};

/// Returns `size`, scaled down if that many frames of it would exceed `most_animation_mb`.
inline Size within_animation_limit(Size size, std::size_t frames) {
  const double bytes = static_cast<double>(frames * sizeof(Pixel)) * size.width * size.height;
  const double scale = std::sqrt((Picture::most_animation_mb << 20) / bytes);
  if (frames == 1 || scale >= 1) return size;
  return {std::max(1, floor_to_int(size.width * scale)),
          std::max(1, floor_to_int(size.height * scale))};
}

/// Implementations must be thread-safe, since scenes on several threads use them at once.
class Pictures {
 public:
  virtual ~Pictures() = default;

  /// Renders one of Lull's own vector drawings. `name` is its path in assets/.
  virtual Bitmap drawing(std::string_view name, int width_px) = 0;
  /// If the file can't be read, the implementation warns the user and returns null.
  virtual std::shared_ptr<const Picture> image(const PictureRequest& request) = 0;
  /// Returns only the image's `size`, which may be quicker than decoding its pixels.
  virtual std::optional<Size> image_size(const PictureRequest& request) {
    const auto picture = image(request);
    return picture ? std::optional(picture->size) : std::nullopt;
  }
};

}  // namespace lull
