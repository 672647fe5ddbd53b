// Decodes HEIC and AVIF files with libheif. That library and its codecs are large, and some systems
// lack them, so they are loaded when the first such file comes.
#include <SDL_loadso.h>
#include <libheif/heif.h>

#include <array>
#include <cstring>
#include <vector>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"

namespace lull {
namespace {

/// Returns null if libheif is not installed.
void* heif_library() {
  static void* const library = [] {
    void* const loaded = SDL_LoadObject(LULL_HEIF_LIBRARY);
    void* const start = loaded == nullptr ? nullptr : SDL_LoadFunction(loaded, "heif_init");
    if (start != nullptr) reinterpret_cast<decltype(&heif_init)>(start)(nullptr);
    return start == nullptr ? nullptr : loaded;  // one from before 1.13 counts as missing
  }();
  return library;
}

#define HEIF(function)                                                          \
  reinterpret_cast<decltype(&heif_##function)>(SDL_LoadFunction(heif_library(), \
                                                                "heif"          \
                                                                "_" #function))

void free_context(heif_context* context) { HEIF(context_free)(context); }
void free_handle(heif_image_handle* handle) { HEIF(image_handle_release)(handle); }
void free_image(heif_image* image) { HEIF(image_release)(image); }

/// One channel of a decoded picture.
class Plane {
 public:
  Plane(const heif_image& image, heif_channel channel)
      : rows_(HEIF(image_get_plane_readonly)(&image, channel, &stride_)),
        size_{HEIF(image_get_width)(&image, channel), HEIF(image_get_height)(&image, channel)},
        bits_(HEIF(image_get_bits_per_pixel_range)(&image, channel)) {}

  bool has_size(Size size) const { return rows_ != nullptr && size_ == size; }

  void copy_row(int y, std::span<Color> row, std::uint8_t Color::*channel) const {
    const std::uint8_t* const samples = rows_ + static_cast<std::ptrdiff_t>(y) * stride_;
    if (bits_ <= 8) {
      for (std::size_t x = 0; x < row.size(); ++x) row[x].*channel = samples[x];
      return;
    }
    // Dithering keeps the finer steps, which return when the picture is shrunk.
    constexpr std::array<float, 4> thresholds{0.125F, 0.625F, 0.875F, 0.375F};
    const float scale = 255.0F / static_cast<float>((1 << bits_) - 1);
    for (std::size_t x = 0; x < row.size(); ++x) {
      std::uint16_t sample = 0;
      std::memcpy(&sample, samples + 2 * x, sizeof(sample));
      row[x].*channel = static_cast<std::uint8_t>(std::min(
          255.0F, static_cast<float>(sample) * scale + thresholds[(y & 1) << 1 | (x & 1)]));
    }
  }

 private:
  int stride_ = 0;
  const std::uint8_t* rows_;
  Size size_;
  int bits_;
};

class HeifDecoder final : public Decoder {
 public:
  explicit HeifDecoder(std::string_view bytes) : bytes_(bytes) {
    if (heif_library() == nullptr) throw_no_decoder(bytes, "the package libheif1");
    header_.has_its_end = has_whole_boxes(bytes);
    context_.reset(HEIF(context_alloc)());
    HEIF(context_set_max_decoding_threads)(context_.get(), 2);
    check(HEIF(context_read_from_memory_without_copy)(context_.get(), bytes.data(), bytes.size(),
                                                      nullptr));
    heif_image_handle* primary = nullptr;
    check(HEIF(context_get_primary_image_handle)(context_.get(), &primary));
    handle_.reset(primary);
    header_.size = {HEIF(image_handle_get_width)(primary), HEIF(image_handle_get_height)(primary)};
    header_.is_opaque_still = HEIF(image_handle_has_alpha_channel)(primary) == 0;
    header_.bytes_a_pixel = HEIF(image_handle_get_luma_bits_per_pixel)(primary) > 8 ? 6 : 3;
    read_colors();
    read_date();
  }

  int decode_frame(const TakeRow& take) override {
    // The library makes separate planes first, so asking for those saves a copy of the picture.
    heif_image* decoded = nullptr;
    check(
        HEIF(decode_image)(handle_.get(), &decoded, heif_colorspace_RGB, heif_chroma_444, nullptr));
    const Handle<heif_image, free_image> image(decoded);
    const std::array planes{Plane(*image, heif_channel_R), Plane(*image, heif_channel_G),
                            Plane(*image, heif_channel_B), Plane(*image, heif_channel_Alpha)};
    constexpr std::array channels{&Color::r, &Color::g, &Color::b, &Color::a};
    const std::size_t count = planes[3].has_size(header_.size) ? 4 : 3;
    for (const Plane& plane : std::span(planes).first(count)) {
      if (!plane.has_size(header_.size))
        throw_damaged("its pixels are not of the size that it gives");
    }
    const bool is_premultiplied = HEIF(image_handle_is_premultiplied_alpha)(handle_.get()) != 0;
    std::vector<Color> row(header_.size.width);
    for (int y = 0; y < header_.size.height; ++y) {
      for (std::size_t i = 0; i < count; ++i) planes[i].copy_row(y, row, channels[i]);
      for (std::size_t x = 0; is_premultiplied && x < row.size(); ++x)
        row[x] = unpremultiplied({row[x].b, row[x].g, row[x].r, row[x].a});
      take(row);
    }
    return 0;
  }

 private:
  void check(const heif_error& error) const {
    // Newer versions have each codec in a plugin, and these numbers for one that is missing.
    constexpr int plugin_error = 11;
    if (error.code == heif_error_Ok) return;
    if (error.code == heif_error_Memory_allocation_error) throw_too_large();
    if (error.subcode == heif_suberror_Unsupported_codec ||
        static_cast<int>(error.code) == plugin_error) {
      throw_no_decoder(bytes_, is_avif(bytes_) ? "the package libheif-plugin-dav1d"
                                               : "the package libheif-plugin-libde265");
    }
    if (!header_.has_its_end) throw_incomplete();
    if (error.code == heif_error_Unsupported_feature ||
        error.code == heif_error_Unsupported_filetype)
      throw_unsupported("a HEIF file with a feature that libheif lacks");
    throw_damaged(error.message);
  }

  void read_colors() {
    header_.profile.resize(HEIF(image_handle_get_raw_color_profile_size)(handle_.get()));
    if (!header_.profile.empty())
      HEIF(image_handle_get_raw_color_profile)(handle_.get(), header_.profile.data());
    heif_color_profile_nclx* nclx = nullptr;
    if (HEIF(image_handle_get_nclx_color_profile)(handle_.get(), &nclx).code != heif_error_Ok)
      return;
    const ColorCodes codes{nclx->color_primaries, nclx->transfer_characteristics};
    HEIF(nclx_color_profile_free)(nclx);
    if (header_.profile.empty() || codes.is_hdr()) header_.color_codes = codes;
  }

  void read_date() {
    heif_item_id id = 0;
    if (HEIF(image_handle_get_list_of_metadata_block_IDs)(handle_.get(), "Exif", &id, 1) < 1)
      return;
    std::string block(HEIF(image_handle_get_metadata_size)(handle_.get(), id), '\0');
    HEIF(image_handle_get_metadata)(handle_.get(), id, block.data());
    // The block starts with the number of bytes to skip.
    const std::uint64_t start = 4 + big_endian(std::string_view(block).substr(0, 4));
    if (start < block.size()) read_exif(header_, std::string_view(block).substr(start));
    header_.orientation =
        1;  // the library turns the picture as the container says, which EXIF repeats
  }

  std::string_view bytes_;
  Handle<heif_context, free_context> context_;
  Handle<heif_image_handle, free_handle> handle_;
};

}  // namespace

std::unique_ptr<Decoder> open_heif(std::string_view bytes) {
  return std::make_unique<HeifDecoder>(bytes);
}

}  // namespace lull
