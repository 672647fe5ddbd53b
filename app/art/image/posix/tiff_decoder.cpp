// Decodes the first page of a TIFF file with libtiff.
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"

namespace lull {
namespace {

class TiffDecoder final : public Decoder {
 public:
  explicit TiffDecoder(std::string_view bytes) : bytes_(bytes) {
    open();
    std::array<char, 1024> reason{};
    if (TIFFRGBAImageOK(tiff_.get(), reason.data()) == 0)
      throw_unsupported("a TIFF with an unusual kind of pixel or compression");
    read_date();
    if (TIFFRGBAImageBegin(&image_, tiff_.get(), 1, reason.data()) == 0)
      throw_damaged(reason.data());
    release_.reset(&image_);

    const auto side = [](std::uint32_t px) { return static_cast<int>(std::min(px, 1U << 30)); };
    header_.size = {side(image_.width), side(image_.height)};
    header_.is_opaque_still = image_.alpha == 0;
    if (image_.photometric <= PHOTOMETRIC_MINISBLACK) header_.channels = Channels::grey;
    header_.orientation = image_.req_orientation =
        image_.orientation;  // so the library turns nothing
    std::uint32_t length = 0;
    std::uint8_t* profile = nullptr;
    if (TIFFGetField(tiff_.get(), TIFFTAG_ICCPROFILE, &length, &profile) != 0)
      header_.profile = as_text(profile, length);

    // The file is stored in strips or tiles, each of which can only be decoded whole.
    TIFFGetFieldDefaulted(tiff_.get(),
                          TIFFIsTiled(tiff_.get()) != 0 ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP,
                          &band_height_);
    band_height_ = std::clamp(band_height_, 1U, std::max(1U, image_.height));
    const std::uint64_t bytes_in_band = 4 + image_.samplesperpixel * image_.bitspersample / 8;
    header_.bytes_a_pixel =
        static_cast<int>(bytes_in_band * band_height_ / std::max(1U, image_.height));
  }

  int decode_frame(const TakeRow& take) override {
    std::vector<std::uint32_t> band(std::size_t{image_.width} * band_height_);
    std::vector<Color> row(image_.width);
    for (std::uint32_t top = 0; top < image_.height; top += band_height_) {
      const std::uint32_t height = std::min(band_height_, image_.height - top);
      image_.row_offset = static_cast<int>(top);
      if (TIFFRGBAImageGet(&image_, band.data(), image_.width, height) == 0) fail();
      for (const std::uint32_t* pixel = band.data(); pixel < band.data() + height * row.size();) {
        for (Color& color : row) {
          const auto [r, g, b, a] = std::bit_cast<Color>(*pixel++);
          color = unpremultiplied({b, g, r, a});
        }
        take(row);
      }
    }
    return 0;
  }

 private:
  static TiffDecoder& self(thandle_t handle) { return *static_cast<TiffDecoder*>(handle); }

  static tmsize_t read_bytes(thandle_t handle, void* into, tmsize_t wanted) {
    TiffDecoder& own = self(handle);
    const std::size_t count = own.at_ > own.bytes_.size()
                                  ? 0
                                  : own.bytes_.copy(static_cast<char*>(into), wanted, own.at_);
    own.at_ += count;
    own.reached_end_ = static_cast<tmsize_t>(count) < wanted;
    return static_cast<tmsize_t>(count);
  }

  static toff_t seek(thandle_t handle, toff_t offset, int from) {
    TiffDecoder& own = self(handle);
    return own.at_ = offset + (from == SEEK_CUR   ? own.at_
                               : from == SEEK_END ? own.bytes_.size()
                                                  : 0);
  }

  void open() {
    [[maybe_unused]] static const std::array silenced{TIFFSetErrorHandler(nullptr),
                                                      TIFFSetWarningHandler(nullptr)};
    tiff_.reset(TIFFClientOpen(
        "", "rm", this, read_bytes, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; }, seek,
        [](thandle_t) { return 0; },
        [](thandle_t handle) -> toff_t { return self(handle).bytes_.size(); }, nullptr, nullptr));
    if (!tiff_) fail();
  }

  [[noreturn]] void fail() const {
    reached_end_ ? throw_incomplete() : throw_damaged("its TIFF data can't be decoded");
  }

  void read_date() {
    toff_t exif = 0;
    if (TIFFGetField(tiff_.get(), TIFFTAG_EXIFIFD, &exif) == 0) return;
    const char* date = nullptr;
    if (TIFFReadEXIFDirectory(tiff_.get(), exif) != 0 &&
        TIFFGetField(tiff_.get(), EXIFTAG_DATETIMEORIGINAL, &date) != 0 && date != nullptr)
      header_.taken = parse_exif_date(date);
    if (TIFFSetDirectory(tiff_.get(), 0) == 0) fail();
  }

  std::string_view bytes_;
  toff_t at_ = 0;
  bool reached_end_ = false;
  Handle<TIFF, TIFFClose> tiff_;
  TIFFRGBAImage image_{};
  Handle<TIFFRGBAImage, TIFFRGBAImageEnd> release_;
  std::uint32_t band_height_ = 1;
};

}  // namespace

std::unique_ptr<Decoder> open_tiff(std::string_view bytes) {
  return std::make_unique<TiffDecoder>(bytes);
}

}  // namespace lull
