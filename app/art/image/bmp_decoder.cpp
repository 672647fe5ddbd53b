// BMP. SDL decodes the pixels, except those with bit fields, which it gets wrong unless they are of
// the few usual kinds. It has no call for the header alone, so that is read here too.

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

/// Red, green, blue and alpha.
using Masks = std::array<std::uint32_t, 4>;

/// Scaled to 0 … 255.
std::uint8_t bit_field(std::uint32_t pixel, std::uint32_t mask, std::uint8_t if_absent) {
  if (mask == 0) return if_absent;
  return static_cast<std::uint8_t>((std::uint64_t{pixel & mask} * 255 + mask / 2) / mask);
}

class BmpDecoder final : public Decoder {
 public:
  explicit BmpDecoder(std::string_view bytes) : bytes_(bytes) {
    const std::uint32_t header_bytes = header_field(0);
    if (header_bytes == oldest_header_bytes) {
      header_.size = {static_cast<int>(header_field(4, 2)), static_cast<int>(header_field(6, 2))};
      return;
    }
    if (header_bytes < usual_header_bytes) refuse_unsupported("an OS/2 BMP with a short header");
    // A negative height says that the rows run from the top.
    const auto height = std::max(static_cast<std::int32_t>(header_field(8)), -SDL_MAX_SINT32);
    header_.size = {static_cast<int>(header_field(4)), std::abs(height)};
    is_top_down_ = height < 0;
    bits_ = header_field(14, 2);
    const auto compression = static_cast<Compression>(header_field(16));
    refuse_if_unsupported(compression);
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
  /// Little-endian.
  std::uint32_t number_at(std::uint64_t offset, std::size_t length = 4) const {
    if (offset + length > bytes_.size()) refuse_incomplete();
    std::uint32_t number = 0;
    for (std::size_t i = length; i > 0; --i)
      number = number << 8 | as_bytes(bytes_)[offset + i - 1];
    return number;
  }

  std::uint32_t header_field(std::size_t offset, std::size_t length = 4) const {
    return number_at(file_header_bytes + offset, length);
  }

  /// OS/2 gives two of Windows' numbers other meanings.
  void refuse_if_unsupported(Compression compression) const {
    if (compression == Compression::bit_fields && bits_ == 1)
      refuse_unsupported("an OS/2 BMP with Huffman compression");
    if (compression == Compression::jpeg && bits_ == 24)
      refuse_unsupported("an OS/2 BMP with 24-bit run lengths");
    if (compression == Compression::jpeg) refuse_unsupported("a BMP with a JPEG inside it");
    if (compression == Compression::png) refuse_unsupported("a BMP with a PNG inside it");
    if (compression > Compression::alpha_bit_fields)
      refuse_unsupported("a BMP with an unknown kind of compression");
    if (bits_ == 64) refuse_unsupported("a 64-bit BMP");
  }

  void read_bit_fields(const Masks& masks, const TakeRow& take) const {
    if (bits_ != 16 && bits_ != 24 && bits_ != 32)
      refuse_damaged(formatted("it has bit fields for pixels of {} bits", bits_));
    const auto [width, height] = header_.size;
    const std::size_t pixel_bytes = bits_ / 8;
    const std::uint64_t row_bytes = (width * pixel_bytes + 3) / 4 * 4;
    const std::uint64_t first_row = number_at(10);
    std::vector<Color> row(width);
    for (int y = 0; y < height; ++y) {
      std::uint64_t offset = first_row + row_bytes * (is_top_down_ ? y : height - 1 - y);
      for (Color& color : row) {
        const std::uint32_t pixel = number_at(offset, pixel_bytes);
        color = {bit_field(pixel, masks[0], 0), bit_field(pixel, masks[1], 0),
                 bit_field(pixel, masks[2], 0), bit_field(pixel, masks[3], 255)};
        offset += pixel_bytes;
      }
      take(row);
    }
  }

  void read_with_sdl(const TakeRow& take) const {
    const sdl::Surface stored(SDL_LoadBMP_RW(sdl::reader(bytes_), 1));
    // Some programs state the file's size wrongly, so that only explains a failure.
    if (!stored && bytes_.size() < number_at(2)) refuse_incomplete();
    if (!stored) refuse_damaged(SDL_GetError());

    // A row at a time, since the whole may be many times the size of the file.
    Grid<Color> row({stored->w, 1});
    const sdl::Surface target = surface_over(row, SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(stored.get(), SDL_BLENDMODE_NONE);
    for (SDL_Rect line{0, 0, stored->w, 1}; line.y < stored->h; ++line.y) {
      if (SDL_BlitSurface(stored.get(), &line, target.get(), nullptr) < 0)
        refuse_damaged(SDL_GetError());
      take(row.cells());
    }
  }

  std::string_view bytes_;
  std::uint32_t bits_ = 0;  ///< of a pixel
  bool is_top_down_ = false;
  std::optional<Masks> masks_;
};

}  // namespace

std::unique_ptr<Decoder> open_bmp(std::string_view bytes) {
  return std::make_unique<BmpDecoder>(bytes);
}

}  // namespace lull
