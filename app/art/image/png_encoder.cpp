// The rows are compressed by libdeflate. For files of the same size, libpng's zlib takes several
// times as long.
#include "app/art/image/png_encoder.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <memory>
#include <new>

#include "engine/core/handle.hpp"

namespace lull {
namespace {

void add_number(std::string& png, std::size_t number) {
  for (const int shift : {24, 16, 8, 0}) png += static_cast<char>(number >> shift);
}

void add_chunk(std::string& png, std::string_view type, std::string_view data) {
  add_number(png, data.size());
  const std::size_t start = png.size();
  png.append(type).append(data);
  add_number(png, libdeflate_crc32(0, &png[start], png.size() - start));
}

/// Returns the rows as a PNG holds them. Each pixel is stored as its difference from the one to its
/// left. That is the quickest of PNG's filters, and the one that suits all of Lull's scenes.
std::vector<std::uint8_t> filtered_rows(const Bitmap& bitmap, std::size_t channels) {
  constexpr std::uint8_t sub_filter = 1;
  const std::size_t length = channels * bitmap.width();
  std::vector<std::uint8_t> rows((1 + length) * bitmap.height());
  // A pixel of zeros comes first, and the last colour may spill its opacity.
  std::vector<std::uint8_t> row(channels + length + 1);
  std::uint8_t* const first = &row[channels];
  std::uint8_t* next = rows.data();
  for (int y = 0; y < bitmap.height(); ++y) {
    std::uint8_t* place = first;
    for (const Pixel pixel : bitmap.row(y)) {
      const Color color = unpremultiplied(pixel);
      std::memcpy(place, &color, sizeof(color));
      place += channels;
    }
    *next++ = sub_filter;
    next = std::transform(first, place, row.data(), next, std::minus<std::uint8_t>());
  }
  return rows;
}

std::string compressed(std::span<const std::uint8_t> bytes) {
  constexpr int quickest_level = 1;
  const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(
      libdeflate_alloc_compressor(quickest_level));
  if (!compressor) throw std::bad_alloc();
  const std::size_t most = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
  // Most of this buffer is never written, so the system never has to provide memory for it.
  const auto buffer = std::make_unique_for_overwrite<char[]>(most);
  return {buffer.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                                 buffer.get(), most)};
}

}  // namespace

std::string encode_png(const Bitmap& bitmap, bool keeps_alpha) {
  constexpr char rgb_type = 2;
  constexpr char rgba_type = 6;
  const bool has_alpha = keeps_alpha || !is_opaque(bitmap);
  std::string header;
  add_number(header, bitmap.width());
  add_number(header, bitmap.height());
  header += {8, has_alpha ? rgba_type : rgb_type, 0, 0, 0};  // 8 bits a channel, and not interlaced

  std::string png = "\x89PNG\r\n\x1a\n";
  add_chunk(png, "IHDR", header);
  add_chunk(png, "sRGB", std::string(1, '\0'));
  add_chunk(png, "IDAT", compressed(filtered_rows(bitmap, has_alpha ? 4 : 3)));
  add_chunk(png, "IEND", "");
  return png;
}

}  // namespace lull
