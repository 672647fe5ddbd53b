// The interface that the decoders of all picture formats share. They throw BadInput with a message
// such as "is damaged", and the caller puts the name of the file in front of it.
#pragma once

#include <csetjmp>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/art/image/date.hpp"
#include "engine/core/cancellation.hpp"
#include "engine/core/geometry.hpp"
#include "engine/draw/color.hpp"

namespace lull {

/// What a pixel's four bytes hold. For grey, the first three are equal. For CMYK, 255 means no ink.
enum class Channels { rgba, grey, cmyk };

/// Names a colour space by the numbers of ITU-T H.273, which are also known as CICP.
struct ColorCodes {
  int primaries = 1;
  int transfer = 13;

  bool is_hdr() const { return transfer == pq || transfer == hlg; }

  static constexpr int pq = 16;
  static constexpr int hlg = 18;
};

struct ImageHeader {
  Size size;
  bool is_opaque_still = false;  ///< there is only one frame, and it has no transparency
  Channels channels = Channels::rgba;
  std::string profile{};  ///< the embedded ICC colour profile, if any
  int frames = 1;
  std::optional<ColorCodes> color_codes{};  ///< if given, they outrank the profile
  int orientation = 1;                      ///< as EXIF counts it
  Date taken = 0;
  /// The file has the end that its format calls for. If not, only decoding tells whether it is
  /// whole.
  bool has_its_end = false;
  /// How much memory decoding takes for each pixel. It is 0 if that goes a row at a time.
  int bytes_a_pixel = 0;
};

/// Sets the header's `orientation` and `taken` from EXIF metadata, as it is after `exif_prefix`.
void read_exif(ImageHeader& header, std::string_view exif);

/// The most memory that reading one picture may take, in bytes.
std::uint64_t most_picture_memory();

/// Decodes one file. The constructor reads only the header. The bytes must outlive the decoder.
class Decoder {
 public:
  /// Receives one decoded row of pixels, and may modify it.
  using TakeRow = std::function<void(std::span<Color>)>;

  Decoder() = default;
  virtual ~Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  const ImageHeader& header() const { return header_; }

  /// Lets the decoder shrink a picture that `is_opaque_still`, to no less than `least`, if that
  /// saves work. Returns the size at which the picture will be decoded.
  virtual Size reduce(Size /*least*/) { return header_.size; }

  /// Passes the next frame's rows to `take` from the top, and returns the frame's duration in
  /// milliseconds. Don't call it after the last frame. Throws `Cancelled` if the job is cancelled.
  int read_frame(const TakeRow& take) {
    return decode_frame([&](std::span<Color> row) {
      stop_if_cancelled();
      take(row);
    });
  }

 protected:
  /// `take` may throw, so it must not be called from inside a C library.
  virtual int decode_frame(const TakeRow& take) = 0;

  ImageHeader header_;  // NOLINT(readability-identifier-naming): only subclasses use it
};

/// Picks a decoder by the file's content. Throws BadInput if the picture is unreadable or too big.
std::unique_ptr<Decoder> open_image(std::string_view bytes);

/// Whether a file that starts with these bytes has a format that Lull reads.
bool has_known_signature(std::string_view first_bytes);

std::unique_ptr<Decoder> open_png(std::string_view bytes);
std::unique_ptr<Decoder> open_jpeg(std::string_view bytes);
std::unique_ptr<Decoder> open_gif(std::string_view bytes);
std::unique_ptr<Decoder> open_webp(std::string_view bytes);
std::unique_ptr<Decoder> open_bmp(std::string_view bytes);
// These two are in posix/ and windows/. HEIF is the container of both HEIC and AVIF.
std::unique_ptr<Decoder> open_heif(std::string_view bytes);
std::unique_ptr<Decoder> open_tiff(std::string_view bytes);

/// Whether a HEIF file is an AVIF, and not a HEIC.
bool is_avif(std::string_view bytes);
/// Whether the boxes that a HEIF file is made of end where the file does.
bool has_whole_boxes(std::string_view bytes);

[[noreturn]] void throw_incomplete();
[[noreturn]] void throw_too_large();
/// `package` is what the user must install to read such a HEIF file.
[[noreturn]] void throw_no_decoder(std::string_view bytes, std::string_view package);
[[noreturn]] void throw_damaged(std::string_view reason);
/// Reports a valid file that Lull can't read. `kind` is a phrase such as "a 12-bit JPEG".
[[noreturn]] void throw_unsupported(std::string_view kind);

/// The bytes that precede the EXIF metadata in a JPEG, and in some WebP files.
inline constexpr std::string_view exif_prefix{"Exif\0\0", 6};

inline const std::uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}
inline std::uint8_t* as_bytes(Color* colors) { return reinterpret_cast<std::uint8_t*>(colors); }
inline std::string_view as_text(const std::uint8_t* bytes, std::size_t count) {
  return {reinterpret_cast<const char*>(bytes), count};
}

/// Reads up to eight bytes as a number whose highest byte comes first.
inline std::uint64_t big_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<std::uint8_t>(byte);
  return number;
}

/// Turns the errors of libpng and libjpeg into exceptions. Their callbacks must leave with
/// longjmp, because an exception can't pass through C code on every processor.
class CErrors {
 public:
  /// `call` calls the library. It must not create objects with destructors, which longjmp would
  /// skip.
  template <typename Call>
  void guard(Call call) {
    if (setjmp(place_) != 0) std::rethrow_exception(error_);
    call();
  }

  /// Call this from a callback. It jumps back to `guard`, which throws whatever `fail` threw.
  template <typename Fail>
  [[noreturn]] void jump_out(Fail fail) {
    try {
      fail();
    } catch (...) {
      error_ = std::current_exception();
    }
    std::longjmp(place_, 1);
  }

 private:
  std::jmp_buf place_{};
  std::exception_ptr error_;
};

}  // namespace lull
