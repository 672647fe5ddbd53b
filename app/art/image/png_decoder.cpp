// Decodes PNG files with libpng.
#include <png.h>

#include <algorithm>

#include "app/art/image/decoder.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {
namespace {

CErrors& errors_of(png_structp png) { return *static_cast<CErrors*>(png_get_error_ptr(png)); }

class PngDecoder final : public Decoder {
 public:
  explicit PngDecoder(std::string_view bytes) : rest_(bytes) {
    constexpr std::size_t first_chunk_name = 12;
    if (bytes.substr(0, first_chunk_name + 4).find("CgBI") == first_chunk_name)
      throw_unsupported("Apple's own variant of PNG (CgBI)");
    // Lull checks the size itself, with a clearer message than libpng's.
    png_set_user_limits(lib_.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_read_fn(lib_.png, &rest_, [](png_structp png, png_bytep into, std::size_t count) {
      auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
      if (count > rest.size()) errors_of(png).jump_out(throw_incomplete);
      std::copy_n(as_bytes(rest), count, into);
      rest.remove_prefix(count);
    });
    lib_.errors.guard([&] {
      // Skip these chunks, because a small file could unpack to gigabytes of text.
      constexpr std::string_view unread{"tEXt\0zTXt\0iTXt\0sPLT\0", 20};
      png_set_keep_unknown_chunks(lib_.png, PNG_HANDLE_CHUNK_NEVER, as_bytes(unread), 4);
      png_read_info(lib_.png, lib_.info);
    });

    const int type = png_get_color_type(lib_.png, lib_.info);
    header_ = {{static_cast<int>(png_get_image_width(lib_.png, lib_.info)),
                static_cast<int>(png_get_image_height(lib_.png, lib_.info))},
               (type & PNG_COLOR_MASK_ALPHA) == 0 &&
                   png_get_valid(lib_.png, lib_.info, PNG_INFO_tRNS) == 0,
               (type & PNG_COLOR_MASK_COLOR) == 0 ? Channels::grey : Channels::rgba};
    png_charp name = nullptr;
    int compression = 0;
    png_bytep profile = nullptr;
    png_uint_32 length = 0;
    png_get_iCCP(lib_.png, lib_.info, &name, &compression, &profile, &length);
    header_.profile = as_text(profile, length);
    if (png_get_interlace_type(lib_.png, lib_.info) != PNG_INTERLACE_NONE)
      header_.bytes_a_pixel = 4;
    read_other_chunks(bytes);
  }

  int decode_frame(const TakeRow& take) override {
    int passes = 1;
    lib_.errors.guard([&] { passes = ask_for_rgba(); });

    // An interlaced picture is filled in over several passes, so all its rows stay in memory.
    const auto [width, height] = header_.size;
    Grid<Color> rows({width, passes == 1 ? 1 : height});
    for (int pass = 1; pass <= passes; ++pass) {
      for (int y = 0; y < height; ++y) {
        const std::span row = rows.row(y % rows.height());
        lib_.errors.guard([&] { png_read_row(lib_.png, as_bytes(row.data()), nullptr); });
        pass == passes ? take(row) : stop_if_cancelled();
      }
    }
    return 0;
  }

 private:
  struct Library {
    ~Library() { png_destroy_read_struct(&png, &info, nullptr); }

    CErrors errors;
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, &errors,
        [](png_structp own, const char* why) {
          errors_of(own).jump_out([&] { throw_damaged(why); });
        },
        [](png_structp, const char* /*warning*/) {});
    png_infop info = png_create_info_struct(png);
  };

  /// Reads what libpng does not know, or gives only after the pixels.
  void read_other_chunks(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t frame = 12;  // a chunk's length, name and checksum
    for (bytes.remove_prefix(signature); bytes.size() >= frame && !header_.has_its_end;) {
      const std::string_view name = bytes.substr(4, 4);
      const std::string_view data = bytes.substr(8, big_endian(bytes.substr(0, 4)));
      if (name == "eXIf") read_exif(header_, data);
      if (name == "cICP" && data.size() == 4)
        header_.color_codes = {as_bytes(data)[0], as_bytes(data)[1]};
      header_.has_its_end = name == "IEND";
      bytes.remove_prefix(std::min(bytes.size(), frame + data.size()));
    }
  }

  /// Makes libpng convert every row to 8-bit RGBA, and returns the number of interlace passes.
  int ask_for_rgba() const {
    if (!header_.color_codes &&
        png_get_valid(lib_.png, lib_.info, PNG_INFO_gAMA | PNG_INFO_iCCP | PNG_INFO_sRGB) ==
            PNG_INFO_gAMA) {
      double gamma = 0;
      png_get_gAMA(lib_.png, lib_.info, &gamma);
      png_set_gamma(lib_.png, PNG_DEFAULT_sRGB, gamma);
    }
    png_set_expand(lib_.png);
    png_set_strip_16(lib_.png);
    png_set_gray_to_rgb(lib_.png);
    png_set_filler(lib_.png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(lib_.png);
    png_read_update_info(lib_.png, lib_.info);
    return passes;
  }

  std::string_view rest_;
  Library lib_;
};

}  // namespace

std::unique_ptr<Decoder> open_png(std::string_view bytes) {
  return std::make_unique<PngDecoder>(bytes);
}

}  // namespace lull
