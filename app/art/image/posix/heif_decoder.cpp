// Decodes HEIC and AVIF files with libheif. That library and its codecs are large, and some systems
// lack them, so they are loaded when the first such file comes.
#include <dlfcn.h>
#include <libheif/heif.h>

#include <vector>

#include "app/art/image/decoder.hpp"
#include "app/art/image/planes.hpp"
#include "engine/core/handle.hpp"

namespace lull {
namespace {

/// Returns null if libheif is not installed.
void* heif_library() {
  static void* const library = [] {
    void* const loaded = dlopen(LULL_HEIF_LIBRARY, RTLD_NOW);
    void* const start = loaded == nullptr ? nullptr : dlsym(loaded, "heif_init");
    if (start != nullptr) reinterpret_cast<decltype(&heif_init)>(start)(nullptr);
    return start == nullptr ? nullptr : loaded;  // one from before 1.13 counts as missing
  }();
  return library;
}

#define HEIF(function) \
  reinterpret_cast<decltype(&heif_##function)>(dlsym(heif_library(), "heif_" #function))

void free_context(heif_context* context) { HEIF(context_free)(context); }
void free_handle(heif_image_handle* handle) { HEIF(image_handle_release)(handle); }
void free_image(heif_image* image) { HEIF(image_release)(image); }

Plane plane_of(const heif_image& image, heif_channel channel) {
  int stride = 0;
  const std::uint8_t* const rows = HEIF(image_get_plane_readonly)(&image, channel, &stride);
  if (rows == nullptr) return {};
  return {rows,
          stride,
          {HEIF(image_get_width)(&image, channel), HEIF(image_get_height)(&image, channel)},
          HEIF(image_get_bits_per_pixel_range)(&image, channel)};
}

Planes planes_of(const heif_image& image) {
  const bool is_rgb = HEIF(image_get_colorspace)(&image) == heif_colorspace_RGB;
  Planes planes{{plane_of(image, is_rgb ? heif_channel_R : heif_channel_Y),
                 plane_of(image, is_rgb ? heif_channel_G : heif_channel_Cb),
                 plane_of(image, is_rgb ? heif_channel_B : heif_channel_Cr)},
                plane_of(image, heif_channel_Alpha),
                is_rgb};
  heif_color_profile_nclx* nclx = nullptr;
  if (!is_rgb && HEIF(image_get_nclx_color_profile)(&image, &nclx).code == heif_error_Ok) {
    planes.matrix = nclx->matrix_coefficients;
    planes.has_full_range = nclx->full_range_flag != 0;
    HEIF(nclx_color_profile_free)(nclx);
  }
  return planes;
}

/// Whether the file's first boxes ask for a crop or a quarter turn.
bool may_change_size(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 16384);
  const std::size_t turn = start.find("irot");
  return start.find("clap") != start.npos ||
         (turn < start.size() - 4 && (start[turn + 4] & 1) != 0);
}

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
    // In a file that lists its size last, libheif 1.15 does not allow for a turn or a crop.
    const Size stored{HEIF(image_handle_get_ispe_width)(primary),
                      HEIF(image_handle_get_ispe_height)(primary)};
    if (header_.size == stored && may_change_size(bytes)) header_.size = decoded().colors[0].size;
    header_.is_opaque_still = HEIF(image_handle_has_alpha_channel)(primary) == 0;
    header_.bytes_a_pixel = HEIF(image_handle_get_luma_bits_per_pixel)(primary) > 8 ? 6 : 3;
    read_colors();
    read_date();
  }

  int decode_frame(const TakeRow& take) override {
    const Planes planes = decoded();
    if (planes.colors[0].size != header_.size)
      throw_damaged("its pixels are not of the size that it gives");
    PlaneReader reader(planes);
    const bool is_premultiplied = HEIF(image_handle_is_premultiplied_alpha)(handle_.get()) != 0;
    std::vector<Color> row(header_.size.width);
    for (int y = 0; y < header_.size.height; ++y) {
      reader.read_row(y, row);
      for (std::size_t x = 0; is_premultiplied && x < row.size(); ++x)
        row[x] = unpremultiplied({row[x].b, row[x].g, row[x].r, row[x].a});
      take(row);
    }
    return 0;
  }

 private:
  /// The planes are taken as the codec gives them. The library's own conversion would need a second
  /// copy of the picture, and ignores the range of a grey one.
  Planes decoded() {
    if (!image_) {
      heif_image* image = nullptr;
      check(HEIF(decode_image)(handle_.get(), &image, heif_colorspace_undefined,
                               heif_chroma_undefined, nullptr));
      image_.reset(image);
    }
    return planes_of(*image_);
  }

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
    // A codec does not say when it has run out of memory. For one large tile it needs this much.
    const std::uint64_t needed = std::uint64_t{7} * header_.size.width * header_.size.height;
    if (error.code == heif_error_Decoder_plugin_error && needed > most_picture_memory())
      throw_too_large();
    if (error.code == heif_error_Unsupported_feature ||
        error.code == heif_error_Unsupported_filetype ||
        error.subcode == heif_suberror_No_item_data)
      throw_unsupported("an unusual kind of HEIF file");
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
  Handle<heif_image, free_image> image_;
};

}  // namespace

std::unique_ptr<Decoder> open_heif(std::string_view bytes) {
  return std::make_unique<HeifDecoder>(bytes);
}

}  // namespace lull
