// What a scene may ask of the world outside it: letters, pictures and sounds. A user's file
// that can't be had is reported to the user by the implementation, and comes back empty.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/draw/bitmap.hpp"

namespace lull {

enum class Weight { regular, bold };

struct Glyph {
  Bitmap bitmap;  ///< white, cropped to its ink
  Point offset;   ///< from the pen, on the baseline, to the bitmap's corner
  int advance = 0;
};

/// A short synthesised sound that slides from one pitch to another as it dies away.
struct Tone {
  double from_hz = 440;
  double to_hz = 440;
  double seconds = 0.05;
  double volume = 0.25;
  double noise = 0;  ///< the share of hiss, 0 … 1
};

/// Scenes on several threads may use it at once.
class Art {
 public:
  virtual ~Art() = default;

  /// One character of the built-in font.
  virtual Glyph glyph(char32_t character, int px, Weight weight) = 0;

  /// The characters of `text` that the font can draw, and its line breaks. The user is warned of
  /// the others, with the `advice`. No `font_file` means the built-in font.
  virtual std::string drawable(std::string_view text, const std::string& font_file,
                               std::string_view advice) = 0;

  /// Centred lines of bold white text, cropped to their ink.
  virtual Bitmap text(std::string_view text, int px, const std::string& font_file) = 0;

  /// One of our own vector drawings, by its path in assets/, `width_px` wide.
  virtual Bitmap drawing(std::string_view name, int width_px) = 0;

  /// The user's picture, upright and cropped to what can be seen of it.
  virtual std::shared_ptr<const Bitmap> image(const std::string& file) = 0;

  virtual void play(const Tone& tone) = 0;
};

}  // namespace lull
