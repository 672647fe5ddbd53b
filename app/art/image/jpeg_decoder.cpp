// JPEG, through libjpeg-turbo.
#include <array>
#include <cstdio>  // jpeglib.h needs it
#include <cstdlib>
#include <vector>

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "app/art/image/c_errors.hpp"
#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"

namespace lull {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;

CErrors& errors_of(j_common_ptr jpeg) { return *static_cast<CErrors*>(jpeg->client_data); }

void on_jpeg_error(j_common_ptr jpeg) {
  std::array<char, JMSG_LENGTH_MAX> reason{};
  jpeg->err->format_message(jpeg, reason.data());
  errors_of(jpeg).leave([&] { refuse_damaged(reason.data()); });
}

/// Cameras write small faults that every viewer passes over.
void on_jpeg_warning(j_common_ptr jpeg, int /*level*/) {
  if (jpeg->err->msg_code == JWRN_JPEG_EOF) errors_of(jpeg).leave(refuse_incomplete);
}

/// A progressive picture has about ten scans, each of which takes as long as the picture is large.
void on_jpeg_progress(j_common_ptr jpeg) {
  if (reinterpret_cast<j_decompress_ptr>(jpeg)->input_scan_number > 100)
    errors_of(jpeg).leave([] { refuse_damaged("it has over 100 scans"); });
}

class JpegDecoder final : public Decoder {
 public:
  explicit JpegDecoder(std::string_view bytes) {
    jpeg_.err = jpeg_std_error(&reporting_);
    reporting_.error_exit = on_jpeg_error;
    reporting_.emit_message = on_jpeg_warning;
    jpeg_.client_data = &errors_;
    progress_.progress_monitor = on_jpeg_progress;
    errors_.guard([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.progress = &progress_;
      jpeg_mem_src(&jpeg_, as_bytes(bytes), static_cast<unsigned long>(bytes.size()));
      for (const int marker : {exif_marker, profile_marker})
        jpeg_save_markers(&jpeg_, marker, 0xffff);
      jpeg_read_header(&jpeg_, TRUE);
    });

    const bool inks = jpeg_.num_components == 4;
    jpeg_.out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
    header_ = {output_size(), true,
               inks                        ? Channels::cmyk
               : jpeg_.num_components == 1 ? Channels::grey
                                           : Channels::rgba};
    read_markers();
  }

  Size reduce(Size least) override {
    for (jpeg_.scale_denom = 8; jpeg_.scale_denom > 1; jpeg_.scale_denom /= 2) {
      const Size size = output_size();
      if (size.width >= least.width && size.height >= least.height) break;
    }
    return output_size();
  }

  int read_frame(const TakeRow& take) override {
    errors_.guard([&] { jpeg_start_decompress(&jpeg_); });
    // Adobe's programs, which write nearly all such files, count an ink as we do.
    const bool inverts = header_.channels == Channels::cmyk && jpeg_.saw_Adobe_marker == FALSE;
    std::vector<Color> row(jpeg_.output_width);
    for (JSAMPROW samples = as_bytes(row.data()); jpeg_.output_scanline < jpeg_.output_height;) {
      errors_.guard([&] { jpeg_read_scanlines(&jpeg_, &samples, 1); });
      for (std::size_t i = 0; inverts && i < row.size() * sizeof(Color); ++i) samples[i] ^= 0xff;
      take(row);
    }
    errors_.guard([&] { jpeg_finish_decompress(&jpeg_); });
    return 0;
  }

  std::string_view exif() const override { return exif_; }

 private:
  Size output_size() {
    errors_.guard([&] { jpeg_calc_output_dimensions(&jpeg_); });
    return {static_cast<int>(jpeg_.output_width), static_cast<int>(jpeg_.output_height)};
  }

  void read_markers() {
    for (jpeg_saved_marker_ptr at = jpeg_.marker_list; at != nullptr && exif_.empty();
         at = at->next) {
      const std::string_view data = as_text(at->data, at->data_length);
      if (at->marker == exif_marker && data.starts_with(exif_prefix))
        exif_ = data.substr(exif_prefix.size());
    }
    JOCTET* data = nullptr;
    unsigned length = 0;
    errors_.guard([&] { jpeg_read_icc_profile(&jpeg_, &data, &length); });
    const Handle<JOCTET, free> profile(data);
    header_.profile = as_text(data, length);
  }

  CErrors errors_;
  jpeg_error_mgr reporting_{};
  jpeg_progress_mgr progress_{};
  jpeg_decompress_struct jpeg_{};
  Handle<jpeg_decompress_struct, jpeg_destroy_decompress> release_{&jpeg_};
  std::string exif_;
};

}  // namespace

std::unique_ptr<Decoder> open_jpeg(std::string_view bytes) {
  return std::make_unique<JpegDecoder>(bytes);
}

}  // namespace lull
