// A user's picture, still or moving.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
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

/// Scenes on several threads may use it at once.
class Pictures {
 public:
  virtual ~Pictures() = default;

  /// One of Lull's own vector drawings, by its path in assets/, `width_px` wide.
  virtual Bitmap drawing(std::string_view name, int width_px) = 0;
  /// If the file can't be read, the implementation warns the user and returns null.
  virtual std::shared_ptr<const Picture> image(const PictureRequest& request) = 0;
  /// The `size` of that image, which may be quicker to learn than its pixels.
  virtual std::optional<Size> image_size(const PictureRequest& request) {
    const auto picture = image(request);
    return picture ? std::optional(picture->size) : std::nullopt;
  }
};

/// Lists the files of a folder that may be pictures, in the order of their names. Returns nothing
/// if the path is not a folder.
using ListPictures = std::optional<std::vector<PictureFile>> (*)(const std::string& folder);

}  // namespace lull
