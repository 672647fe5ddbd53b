// Decodes BMP files with SDL. Pixels with bit fields are decoded here, because SDL gets unusual
// fields wrong. The header is also read here, because SDL can't read it without the pixels.

#include <algorithm>
#include <array>
#include <optional>

#include "app/art/image/decoder.hpp"
#include "app/art/surface.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

constexpr std::size_t file_header_bytes = 14;
constexpr std::uint32_t oldest_header_bytes = 12;
constexpr std::uint32_t usual_header_bytes = 40;

enum class Compression : std::uint32_t {
  none,
  rle8,
  rle4,
  bit_fields,
  jpeg,
  png,
  alpha_bit_fields
};

/// The bits of a pixel that hold red, green, blue and alpha.
using Masks = std::array<std::uint32_t, 4>;

/// Extracts one channel and scales it to the range 0 to 255.
std::uint8_t bit_field(std::uint32_t pixel, std::uint32_t mask, std::uint8_t if_absent) {
  if (mask == 0) return if_absent;
  return static_cast<std::uint8_t>((std::uint64_t{pixel & mask} * 255 + mask / 2) / mask);
}

class BmpDecoder final : public Decoder {
 public:
  explicit BmpDecoder(std::string_view bytes) : bytes_(bytes) {
    header_.bytes_a_pixel = 4;
    const std::uint32_t header_bytes = header_field(0);
    if (header_bytes == oldest_header_bytes) {
      header_.size = {static_cast<int>(header_field(4, 2)), static_cast<int>(header_field(6, 2))};
      return;
    }
    if (header_bytes < usual_header_bytes) throw_unsupported("an OS/2 BMP with a short header");
    // A negative height means that the top row comes first.
    const auto height = std::max(static_cast<std::int32_t>(header_field(8)), -SDL_MAX_SINT32);
    header_.size = {static_cast<int>(header_field(4)), std::abs(height)};
    is_top_down_ = height < 0;
    pixel_bits_ = header_field(14, 2);
    const auto compression = static_cast<Compression>(header_field(16));
    check_supported(compression);
    if (compression == Compression::bit_fields || compression == Compression::alpha_bit_fields) {
      const bool has_alpha = compression == Compression::alpha_bit_fields || header_bytes >= 56;
      masks_ = {header_field(40), header_field(44), header_field(48),
                has_alpha ? header_field(52) : 0};
    }
    constexpr std::uint32_t newest_header_bytes = 124;
    constexpr std::uint32_t embedded_profile = 0x4d424544;  // "MBED"
    if (header_bytes >= newest_header_bytes && header_field(56) == embedded_profile) {
      const std::uint64_t start = file_header_bytes + std::uint64_t{header_field(112)};
      if (start < bytes.size()) header_.profile = bytes.substr(start, header_field(116));
    }
  }

  int decode_frame(const TakeRow& take) override {
    masks_ ? read_bit_fields(*masks_, take) : read_with_sdl(take);
    return 0;
  }

 private:
  std::uint32_t little_endian_at(std::uint64_t offset, std::size_t length = 4) const {
    if (offset + length > bytes_.size()) throw_incomplete();
    std::uint32_t number = 0;
    for (std::size_t i = length; i > 0; --i)
      number = number << 8 | as_bytes(bytes_)[offset + i - 1];
    return number;
  }

  std::uint32_t header_field(std::size_t offset, std::size_t length = 4) const {
    return little_endian_at(file_header_bytes + offset, length);
  }

  /// OS/2 uses the numbers of `bit_fields` and `jpeg` for other kinds of compression.
  void check_supported(Compression compression) const {
    if (compression == Compression::bit_fields && pixel_bits_ == 1)
      throw_unsupported("an OS/2 BMP with Huffman compression");
    if (compression == Compression::jpeg && pixel_bits_ == 24)
      throw_unsupported("an OS/2 BMP with 24-bit run lengths");
    if (compression == Compression::jpeg) throw_unsupported("a BMP with a JPEG inside it");
    if (compression == Compression::png) throw_unsupported("a BMP with a PNG inside it");
    if (compression > Compression::alpha_bit_fields)
      throw_unsupported("a BMP with an unknown kind of compression");
    if (pixel_bits_ == 64) throw_unsupported("a 64-bit BMP");
  }

  void read_bit_fields(const Masks& masks, const TakeRow& take) const {
    if (pixel_bits_ != 16 && pixel_bits_ != 24 && pixel_bits_ != 32)
      throw_damaged(formatted("it has bit fields for pixels of {} bits", pixel_bits_));
    const auto [width, height] = header_.size;
    const std::size_t pixel_bytes = pixel_bits_ / 8;
    const std::uint64_t row_bytes = (width * pixel_bytes + 3) / 4 * 4;
    const std::uint64_t first_row = little_endian_at(10);
    std::vector<Color> row(width);
    for (int y = 0; y < height; ++y) {
      std::uint64_t offset = first_row + row_bytes * (is_top_down_ ? y : height - 1 - y);
      for (Color& color : row) {
        const std::uint32_t pixel = little_endian_at(offset, pixel_bytes);
        color = {bit_field(pixel, masks[0], 0), bit_field(pixel, masks[1], 0),
                 bit_field(pixel, masks[2], 0), bit_field(pixel, masks[3], 255)};
        offset += pixel_bytes;
      }
      take(row);
    }
  }

  void read_with_sdl(const TakeRow& take) const {
    const sdl::Surface stored(SDL_LoadBMP_RW(sdl::reader(bytes_), 1));
    // The header's file size is often wrong, so it is only used to explain a failure.
    if (!stored && bytes_.size() < little_endian_at(2)) throw_incomplete();
    if (!stored) throw_damaged(SDL_GetError());

    // Convert one row at a time, because the whole picture may be far larger than the file.
    Grid<Color> row({stored->w, 1});
    const sdl::Surface target = surface_over(row, SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(stored.get(), SDL_BLENDMODE_NONE);
    for (SDL_Rect line{0, 0, stored->w, 1}; line.y < stored->h; ++line.y) {
      if (SDL_BlitSurface(stored.get(), &line, target.get(), nullptr) < 0)
        throw_damaged(SDL_GetError());
      take(row.cells());
    }
  }

  std::string_view bytes_;
  std::uint32_t pixel_bits_ = 0;
  bool is_top_down_ = false;
  std::optional<Masks> masks_;
};

}  // namespace

std::unique_ptr<Decoder> open_bmp(std::string_view bytes) {
  return std::make_unique<BmpDecoder>(bytes);
}

}  // namespace lull
