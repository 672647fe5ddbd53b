#include "app/art/image/decoder.hpp"

#include <array>

#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

using namespace std::string_view_literals;

constexpr int longest_side_px = 16384;
constexpr int most_megapixels = 120;

std::string_view name_of_other_format(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signatures{
      {{"II*\0"sv, "a TIFF"},
       {"MM\0*"sv, "a TIFF"},
       {"\xff\x0a", "a JPEG XL"},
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
void reject_heic_and_avif(std::string_view bytes) {
  if (bytes.find("ftyp") != 4) return;
  const auto has = [brands = bytes.substr(0, 64)](std::string_view brand) {
    return brands.find(brand) != std::string_view::npos;
  };
  if (has("avif") || has("avis"))
    throw BadInput("is an AVIF image; export it as JPEG or PNG from a photo viewer");
  if (has("heic") || has("heix") || has("mif1") || has("msf1"))
    throw BadInput("is a HEIC photo; export it as JPEG from your phone or a photo viewer");
}

using OpenDecoder = std::unique_ptr<Decoder> (*)(std::string_view bytes);

/// Returns null for a format that Lull does not read.
OpenDecoder opener_for(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return open_png;
  if (bytes.starts_with("\xff\xd8\xff")) return open_jpeg;
  if (bytes.starts_with("GIF8")) return open_gif;
  if (bytes.starts_with("RIFF") && bytes.find("WEBP", 8) == 8) return open_webp;
  return bytes.starts_with("BM") ? open_bmp : nullptr;
}

}  // namespace

std::unique_ptr<Decoder> open_image(std::string_view bytes) {
  const OpenDecoder open = opener_for(bytes);
  if (open == nullptr) {
    reject_heic_and_avif(bytes);
    throw BadInput("is {}; use a PNG, JPEG, WebP, GIF or BMP image", name_of_other_format(bytes));
  }
  auto decoder = open(bytes);
  const auto [width, height] = decoder->header().size;
  if (width < 1 || height < 1) throw_damaged("it gives no size");
  if (width > longest_side_px || height > longest_side_px)
    throw BadInput("is {}x{} px; the limit is {} px a side", width, height, longest_side_px);
  if (width * height > most_megapixels * 1'000'000)
    throw BadInput("is {}x{} px; the limit is {} megapixels", width, height, most_megapixels);
  if (decoder->header().frames == 0) throw_damaged("it has no frames");
  return decoder;
}

bool has_known_signature(std::string_view first_bytes) {
  return opener_for(first_bytes) != nullptr;
}

void throw_unsupported(std::string_view kind) {
  throw BadInput("is {}, which Lull can't read; export it as an ordinary PNG or JPEG", kind);
}

void throw_incomplete() {
  throw BadInput("is incomplete: the file ends before the picture does; copy or save it again");
}

void throw_damaged(std::string_view reason) { throw BadInput("is damaged: {}", printable(reason)); }

}  // namespace lull
