#include "app/art/image_header.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>

#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

using namespace std::string_view_literals;

constexpr auto png_signature = "\x89PNG\r\n\x1a\n"sv;
constexpr auto exif_prefix = "Exif\0\0"sv;

[[noreturn]] void refuse_incomplete() {
  throw BadInput("is incomplete: the file ends before the picture does; copy or save it again");
}

/// Reads forwards. Running out of bytes means that the file was cut short.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes) : rest_(bytes) {}

  bool at_end() const { return rest_.empty(); }

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) refuse_incomplete();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  void skip_past(char byte) { take(std::min(rest_.find(byte), rest_.size()) + 1); }

  std::uint32_t big_endian(std::size_t count) {
    std::uint32_t value = 0;
    for (const char byte : take(count)) value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
  }

  std::uint32_t little_endian(std::size_t count) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < count; ++i) value |= big_endian(1) << (8 * i);
    return value;
  }

 private:
  std::string_view rest_;
};

Size checked_size(std::uint32_t width, std::uint32_t height) {
  const Size size{static_cast<int>(std::min<std::uint32_t>(width, INT_MAX)),
                  static_cast<int>(std::min<std::uint32_t>(height, INT_MAX))};
  check_image_size(size);
  return size;
}

ImageHeader inspect_png(Cursor file) {
  ImageHeader header{ImageFormat::png};
  file.take(png_signature.size());
  for (std::string_view type; type != "IEND"; file.take(4)) {
    const std::uint32_t length = file.big_endian(4);
    type = file.take(4);
    const std::string_view data = file.take(length);
    if (type == "eXIf") header.exif = data;
    if (type == "IHDR") {
      Cursor fields(data);
      const std::uint32_t width = fields.big_endian(4);
      header.size = checked_size(width, fields.big_endian(4));
    }
  }
  return header;
}

ImageHeader inspect_jpeg(Cursor file) {
  constexpr std::uint32_t end_of_image = 0xd9;
  constexpr std::uint32_t exif_segment = 0xe1;
  ImageHeader header{ImageFormat::jpeg};
  for (std::uint32_t marker = 0; marker != end_of_image;) {
    file.skip_past('\xff');
    for (marker = 0xff; marker == 0xff;) marker = file.big_endian(1);
    // Stuffed zeros and restarts within the picture's data, and the start and end, have no length.
    if (marker <= 1 || (marker >= 0xd0 && marker <= end_of_image)) continue;

    const std::string_view data = file.take(std::max(file.big_endian(2), 2U) - 2);
    if (marker == exif_segment && data.starts_with(exif_prefix) && header.exif.empty()) {
      header.exif = data.substr(exif_prefix.size());
    }
    if (marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
      Cursor frame(data);
      frame.take(1);
      const std::uint32_t height = frame.big_endian(2);
      header.size = checked_size(frame.big_endian(2), height);
      header.cmyk = frame.big_endian(1) == 4;
    }
  }
  return header;
}

Size webp_size(std::string_view type, Cursor chunk) {
  if (type == "VP8L") {
    chunk.take(1);
    const std::uint32_t bits = chunk.little_endian(4);
    return checked_size((bits & 0x3fff) + 1, (bits >> 14 & 0x3fff) + 1);
  }
  if (type == "VP8X") {
    chunk.take(4);
    const std::uint32_t width = chunk.little_endian(3) + 1;
    return checked_size(width, chunk.little_endian(3) + 1);
  }
  chunk.take(6);
  const std::uint32_t bits = chunk.little_endian(4);
  return checked_size(bits & 0x3fff, bits >> 16 & 0x3fff);
}

ImageHeader inspect_webp(Cursor file) {
  ImageHeader header{ImageFormat::webp};
  file.take(4);
  Cursor chunks(file.take(file.little_endian(4)));
  chunks.take(4);
  while (!chunks.at_end()) {
    const std::string_view type = chunks.take(4);
    const std::string_view data = chunks.take(chunks.little_endian(4));
    if (data.size() % 2 == 1 && !chunks.at_end()) chunks.take(1);
    if (type.starts_with("VP8") && header.size == Size{})
      header.size = webp_size(type, Cursor(data));
    if (type == "EXIF")
      header.exif = data.substr(data.starts_with(exif_prefix) ? exif_prefix.size() : 0);
  }
  return header;
}

std::string_view name_of_other_format(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> signatures{
      {{"GIF8", "a GIF"},
       {"BM", "a BMP"},
       {"II*\0"sv, "a TIFF"},
       {"MM\0*"sv, "a TIFF"},
       {"%PDF", "a PDF"},
       {"8BPS", "a Photoshop file"},
       {"\0\0\1\0"sv, "an ICO file"},
       {"PK\3\4", "a ZIP archive"}}};
  if (bytes.empty()) return "empty";
  for (const auto& [signature, name] : signatures) {
    if (bytes.starts_with(signature)) return name;
  }
  const std::string start = lower_case(bytes.substr(0, 2048));
  const auto has = [&](std::string_view text) { return start.find(text) != std::string::npos; };
  if (start.find("ftyp") == 4) return has("avif") ? "an AVIF" : "a HEIC photo or a video";
  if (has("<html") || has("<!doctype html")) return "an HTML page";
  return has("<svg") ? "an SVG" : "not a picture that Lull knows";
}

}  // namespace

void check_image_size(Size size) {
  if (size.width > largest_image_px || size.height > largest_image_px) {
    throw BadInput("is {}x{} px; the limit is {} px a side", size.width, size.height,
                   largest_image_px);
  }
  if (size.width < 1 || size.height < 1) throw BadInput("is damaged: it gives no size");
}

ImageHeader inspect_image(std::string_view bytes) {
  ImageHeader header;
  if (bytes.starts_with(png_signature)) {
    header = inspect_png(Cursor(bytes));
  } else if (bytes.starts_with("\xff\xd8\xff")) {
    header = inspect_jpeg(Cursor(bytes));
  } else if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") {
    header = inspect_webp(Cursor(bytes));
  } else {
    throw BadInput("is {}; use a PNG, JPEG or WebP image", name_of_other_format(bytes));
  }
  check_image_size(header.size);
  return header;
}

}  // namespace lull
