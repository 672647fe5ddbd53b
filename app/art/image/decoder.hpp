// What the formats have in common. Every refusal is a BadInput, worded to follow the file's name.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/cancellation.hpp"
#include "engine/core/geometry.hpp"
#include "engine/draw/color.hpp"

namespace lull {

/// What a row's four bytes hold. For grey the first three are equal, and 255 of an ink is none.
enum class Channels { rgba, grey, cmyk };

struct ImageHeader {
  Size size;
  /// One frame, every pixel of which shows.
  bool solid = false;
  Channels channels = Channels::rgba;
  std::string profile{};  ///< ICC
  int frames = 1;
};

/// Reads the header when it is made, and no pixel until it is asked. The bytes must outlive it.
class Decoder {
 public:
  /// May change the row.
  using TakeRow = std::function<void(std::span<Color>)>;

  Decoder() = default;
  virtual ~Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  const ImageHeader& header() const { return header_; }

  /// Lets a solid picture come at any size down to `least`, if that is less work. Returns the size.
  virtual Size reduce(Size /*least*/) { return header_.size; }

  /// Passes the next frame's rows to `take` from the top, and returns the frame's duration in
  /// milliseconds. A frame must be left. Throws `Cancelled` if this thread's job is cancelled.
  int read_frame(const TakeRow& take) {
    return decode_frame([&](std::span<Color> row) {
      stop_if_cancelled();
      take(row);
    });
  }

  /// EXIF's TIFF data, once a frame has been read.
  virtual std::string_view exif() const { return {}; }

 protected:
  /// `take` may throw, so it must not be called from inside a C library.
  virtual int decode_frame(const TakeRow& take) = 0;

  ImageHeader header_;  // NOLINT(readability-identifier-naming): as private to all but the formats
};

/// Knows the format by the content, and checks the header against the limits.
std::unique_ptr<Decoder> open_image(std::string_view bytes);

/// Whether a file that starts so is of a format that Lull reads.
bool has_known_signature(std::string_view first_bytes);

std::unique_ptr<Decoder> open_png(std::string_view bytes);
std::unique_ptr<Decoder> open_jpeg(std::string_view bytes);
std::unique_ptr<Decoder> open_gif(std::string_view bytes);
std::unique_ptr<Decoder> open_webp(std::string_view bytes);
std::unique_ptr<Decoder> open_bmp(std::string_view bytes);

[[noreturn]] void refuse_incomplete();
[[noreturn]] void refuse_damaged(std::string_view reason);
/// For a file with nothing wrong with it, of a `kind` such as "a 12-bit JPEG".
[[noreturn]] void refuse_unsupported(std::string_view kind);

/// What stands before the TIFF data in a JPEG, and in some other files.
inline constexpr std::string_view exif_prefix{"Exif\0\0", 6};

inline const std::uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}
inline std::uint8_t* as_bytes(Color* colors) { return reinterpret_cast<std::uint8_t*>(colors); }
inline std::string_view as_text(const std::uint8_t* bytes, std::size_t count) {
  return {reinterpret_cast<const char*>(bytes), count};
}

}  // namespace lull
