// The destinations for a clip's frames. No file gets its final name until `finish`.
#pragma once

#include <memory>

#include "app/base/files.hpp"
#include "app/base/warnings.hpp"
#include "engine/core/background.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

struct ClipFormat {
  Size size;
  int fps = 60;
  bool transparent = false;
};

class Sink {
 public:
  virtual ~Sink() = default;

  /// How many times the caller must write the whole clip. Rendering again gives the same frames, so
  /// a sink that needs to see them twice does not have to hold them in memory.
  virtual int passes() const { return 1; }
  /// `changed` covers all that differs from the frame before, and all of a pass's first frame.
  virtual void write(const Bitmap& frame, std::span<const Rect> changed) = 0;
  /// Ends one pass over the clip.
  virtual void finish() = 0;
};

/// Whether the file's name has a place for a frame number: "%04d", or "%d" with no letter or digit
/// after it.
bool is_numbered(const fs::path& pattern);
/// Opens a sink that writes one PNG file per frame, numbered from 1. The `background` encodes them.
std::unique_ptr<Sink> open_png_sequence(const fs::path& pattern, const ClipFormat& format,
                                        Background& background, Warnings& warnings);

enum class Container { mp4, webm, gif };
std::unique_ptr<Sink> open_ffmpeg(const fs::path& file, Container container,
                                  const ClipFormat& format);

}  // namespace lull
