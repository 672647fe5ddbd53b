// The destinations for a clip's frames. No file gets its final name until `finish`.
#pragma once

#include <memory>

#include "app/base/files.hpp"
#include "app/base/warnings.hpp"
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

  /// How many times the whole clip must be written. Runs are deterministic, so drawing a clip twice
  /// is an alternative to holding it in memory.
  virtual int passes() const { return 1; }
  virtual void write(const Bitmap& frame) = 0;
  /// Ends one pass over the clip.
  virtual void finish() = 0;
};

/// Whether the file's name has a frame number in it: "%04d", or a "%d" that does not run into a
/// word.
bool is_numbered(const fs::path& pattern);
/// Opens a sink that writes one PNG file per frame, numbered from 1.
std::unique_ptr<Sink> open_png_sequence(const fs::path& pattern, Warnings& warnings);

enum class Container { mp4, webm, gif };
std::unique_ptr<Sink> open_ffmpeg(const fs::path& file, Container container,
                                  const ClipFormat& format);

}  // namespace lull
