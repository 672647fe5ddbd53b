#include "app/art/image/decoder.hpp"

#include <array>

#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"
#include "engine/settings/setting.hpp"

namespace lull {
namespace {

using namespace std::string_view_literals;

constexpr int longest_side_px = 65'500;
constexpr int most_megapixels = 350;

std::string_view name_of_other_format(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> signatures{
      {{"\xff\x0a", "a JPEG XL"},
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
  if (start.find("ftyp") == 4) return "a video";
  if (has("<html") || has("<!doctype html")) return "an HTML page";
  return has("<svg") ? "an SVG" : "not a picture that Lull knows";
}

/// HEIC and AVIF use MP4's container. Four-letter "brands" at the file's start tell them apart.
bool has_brand(std::string_view bytes, std::initializer_list<std::string_view> wanted) {
  if (bytes.size() < 8 || bytes.substr(4, 4) != "ftyp") return false;
  const std::string_view brands =
      bytes.substr(0, std::min<std::uint64_t>(256, big_endian(bytes.substr(0, 4))));
  return std::ranges::any_of(wanted, [&](auto brand) { return brands.find(brand) != brands.npos; });
}

using OpenDecoder = std::unique_ptr<Decoder> (*)(std::string_view bytes);

/// Returns null for a format that Lull does not read.
OpenDecoder opener_for(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return open_png;
  if (bytes.starts_with("\xff\xd8\xff")) return open_jpeg;
  if (bytes.starts_with("GIF8")) return open_gif;
  if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) return open_webp;
  if (is_avif(bytes) || has_brand(bytes, {"heic", "heix", "mif1", "msf1"})) return open_heif;
  for (const std::string_view tiff : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
    if (bytes.starts_with(tiff)) return open_tiff;
  }
  return bytes.starts_with("BM") ? open_bmp : nullptr;
}

}  // namespace

std::unique_ptr<Decoder> open_image(std::string_view bytes) {
  const OpenDecoder open = opener_for(bytes);
  if (open == nullptr)
    throw BadInput("is {}; use a {} image", name_of_other_format(bytes), picture_formats);
  auto decoder = open(bytes);
  const auto [width, height] = decoder->header().size;
  if (width < 1 || height < 1) throw_damaged("it gives no size");
  if (width > longest_side_px || height > longest_side_px)
    throw BadInput("is {}x{} px; the limit is {} px a side", width, height, longest_side_px);
  const std::uint64_t pixels = static_cast<std::uint64_t>(width) * height;
  if (pixels > most_megapixels * std::uint64_t{1'000'000})
    throw BadInput("is {}x{} px; the limit is {} megapixels", width, height, most_megapixels);
  if (pixels * decoder->header().bytes_a_pixel > most_picture_memory()) throw_too_large();
  if (decoder->header().frames == 0) throw_damaged("it has no frames");
  return decoder;
}

bool has_known_signature(std::string_view first_bytes) {
  return opener_for(first_bytes) != nullptr;
}

bool is_avif(std::string_view bytes) { return has_brand(bytes, {"avif", "avis"}); }

bool has_whole_boxes(std::string_view bytes) {
  while (bytes.size() >= 8) {
    std::uint64_t size = big_endian(bytes.substr(0, 4));
    if (size == 1) size = big_endian(bytes.substr(8, 8));
    if (size < 8 || size > bytes.size()) return false;
    bytes.remove_prefix(size);
  }
  return bytes.empty();
}

std::uint64_t most_picture_memory() {
  // The rest of 400 MB is left for Lull itself, and for the picture once it is read.
  return std::min<std::uint64_t>(330'000'000, os::machine_memory() / 5);
}

void throw_too_large() {
  throw BadInput("needs over {} MB of memory to read; export it smaller, or as an ordinary JPEG",
                 most_picture_memory() / 1'000'000);
}

void throw_no_decoder(std::string_view bytes, std::string_view package) {
  throw BadInput("is {}; to show those, install {}",
                 is_avif(bytes) ? "an AVIF image" : "a HEIC photo", package);
}

void throw_unsupported(std::string_view kind) {
  throw BadInput("is {}, which Lull can't read; export it as an ordinary PNG or JPEG", kind);
}

void throw_incomplete() {
  throw BadInput("is incomplete: the file ends before the picture does; copy or save it again");
}

void throw_damaged(std::string_view reason) { throw BadInput("is damaged: {}", printable(reason)); }

}  // namespace lull
