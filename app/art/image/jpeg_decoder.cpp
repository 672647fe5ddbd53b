// Decodes JPEG files with libjpeg-turbo.

#include <algorithm>
#include <array>
#include <cstdio>  // jpeglib.h needs it
#include <cstdlib>
#include <deque>
#include <vector>

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "app/art/image/decoder.hpp"
#include "app/art/image/packed_blocks.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/handle.hpp"

namespace lull {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;

/// What the library's callbacks share with the decoder.
struct JpegReading {
  CErrors errors;
  std::deque<PackedBlocks> packed;  ///< one for each channel of a large progressive picture
  bool reached_end = false;         ///< the file has ended without its end marker
};

JpegReading& reading_of(j_common_ptr jpeg) { return *static_cast<JpegReading*>(jpeg->client_data); }

/// Names the unsupported kind of JPEG that caused the error. Returns "" if the file is damaged.
std::string unsupported_kind(const jpeg_error_mgr& error) {
  switch (error.msg_code) {
    case JERR_BAD_PRECISION: return formatted("a {}-bit JPEG", error.msg_parm.i[0]);
    case JERR_SOF_UNSUPPORTED: return "a lossless or hierarchical JPEG";
    case JERR_FRACT_SAMPLE_NOTIMPL:
    case JERR_CONVERSION_NOTIMPL: return "a JPEG with unusual colour channels";
    case JERR_EMPTY_IMAGE: return "a JPEG that gives no size in its header";
    default: return "";
  }
}

void on_jpeg_error(j_common_ptr jpeg) {
  std::array<char, JMSG_LENGTH_MAX> reason{};
  jpeg->err->format_message(jpeg, reason.data());
  reading_of(jpeg).errors.jump_out([&] {
    if (reading_of(jpeg).reached_end) throw_incomplete();
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) throw_too_large();
    const std::string kind = unsupported_kind(*jpeg->err);
    kind.empty() ? throw_damaged(reason.data()) : throw_unsupported(kind);
  });
}

/// Most warnings are ignored, because cameras write small errors that every viewer tolerates. The
/// library reads ahead, so reaching the end of the file is an error only if pixels are missing.
void on_jpeg_warning(j_common_ptr jpeg, int /*level*/) {
  JpegReading& reading = reading_of(jpeg);
  const int code = jpeg->err->msg_code;
  if (code == JWRN_JPEG_EOF) reading.reached_end = true;
  const bool misses_pixels = code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC;
  // With arithmetic coding, the library never reports missing pixels.
  const bool cannot_tell = reinterpret_cast<j_decompress_ptr>(jpeg)->arith_code != FALSE;
  if (reading.reached_end && (misses_pixels || cannot_tell))
    reading.errors.jump_out(throw_incomplete);
}

/// Whether the scans so far, including the current one, hold every bit of every channel.
bool has_begun_last_scan(const jpeg_decompress_struct& jpeg) {
  for (int channel = 0; channel < jpeg.num_components; ++channel) {
    const auto is_exact = [](int missing_bits) { return missing_bits == 0; };
    if (jpeg.comp_info[channel].quant_table == nullptr ||
        (jpeg.coef_bits != nullptr && !std::ranges::all_of(jpeg.coef_bits[channel], is_exact)))
      return false;
  }
  return true;
}

void on_jpeg_progress(j_common_ptr common) {
  jpeg_decompress_struct& jpeg = *reinterpret_cast<j_decompress_ptr>(common);
  // The library reads all of a progressive picture before it returns the first row.
  if (is_cancelled()) reading_of(common).errors.jump_out([] { throw Cancelled(); });
  // A normal progressive picture has about ten scans, and each scan passes over all of its pixels.
  if (jpeg.input_scan_number > 100)
    reading_of(common).errors.jump_out([] { throw_damaged("it has over 100 scans"); });
  // Stop after the last pixel, because phones append other data, such as a video.
  if (jpeg.input_iMCU_row == jpeg.total_iMCU_rows && has_begun_last_scan(jpeg))
    jpeg.unread_marker = JPEG_EOI;
}

/// Calls `work` from a callback of the library, through which no exception may pass.
template <typename Work>
auto in_callback(j_common_ptr jpeg, Work work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    // The jump comes after this handler, which must be left properly.
  }
  reading_of(jpeg).errors.jump_out(throw_too_large);
}

/// Has the library keep the blocks of a picture with several scans in `PackedBlocks`.
void use_packed_blocks(jpeg_decompress_struct& jpeg) {
  jpeg.mem->request_virt_barray = [](j_common_ptr common, int /*pool*/, boolean /*zeroed*/,
                                     JDIMENSION width, JDIMENSION height, JDIMENSION /*at_once*/) {
    return in_callback(common, [&] {
      std::deque<PackedBlocks>& packed = reading_of(common).packed;
      const auto& own = *reinterpret_cast<j_decompress_ptr>(common);
      // A channel with fewer samples than the others is reduced less.
      const jpeg_component_info& channel = own.comp_info[packed.size()];
      const int side = static_cast<int>(own.scale_num * DCTSIZE / own.scale_denom) *
                       std::max(own.max_h_samp_factor / channel.h_samp_factor,
                                own.max_v_samp_factor / channel.v_samp_factor);
      return reinterpret_cast<jvirt_barray_ptr>(&packed.emplace_back(width, height, side));
    });
  };
  jpeg.mem->access_virt_barray = [](j_common_ptr common, jvirt_barray_ptr blocks, JDIMENSION first,
                                    JDIMENSION count, boolean writes) {
    return in_callback(common, [&] {
      return reinterpret_cast<JBLOCKARRAY>(
          reinterpret_cast<PackedBlocks*>(blocks)->unpack(first, count, writes != FALSE));
    });
  };
}

class JpegDecoder final : public Decoder {
 public:
  explicit JpegDecoder(std::string_view bytes) {
    jpeg_.err = jpeg_std_error(&reporting_);
    reporting_.error_exit = on_jpeg_error;
    reporting_.emit_message = on_jpeg_warning;
    jpeg_.client_data = &reading_;
    progress_.progress_monitor = on_jpeg_progress;
    reading_.errors.guard([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.progress = &progress_;
      jpeg_mem_src(&jpeg_, as_bytes(bytes), static_cast<unsigned long>(bytes.size()));
      for (const int marker : {exif_marker, profile_marker})
        jpeg_save_markers(&jpeg_, marker, 0xffff);
      jpeg_read_header(&jpeg_, TRUE);
    });

    const bool is_cmyk = jpeg_.num_components == 4;
    jpeg_.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    header_ = {output_size(), true,
               is_cmyk                     ? Channels::cmyk
               : jpeg_.num_components == 1 ? Channels::grey
                                           : Channels::rgba};
    header_.has_its_end = bytes.ends_with("\xff\xd9");
    read_markers();
  }

  Size reduce(Size least) override {
    // From five eighths on, decoding the whole is quicker.
    jpeg_.scale_denom = 8;
    for (const unsigned eighths : {1U, 2U, 3U, 4U, 8U}) {
      jpeg_.scale_num = eighths;
      const Size size = output_size();
      if (size.width >= least.width && size.height >= least.height) break;
    }
    return output_size();
  }

  int decode_frame(const TakeRow& take) override {
    // Packing takes time, so it is only for a picture whose blocks would take over some 30 MB.
    if (std::int64_t{header_.size.width} * header_.size.height > 6'000'000)
      use_packed_blocks(jpeg_);
    reading_.errors.guard([&] { jpeg_start_decompress(&jpeg_); });
    if (reading_.reached_end && !has_begun_last_scan(jpeg_)) throw_incomplete();
    // In Lull, and in files with Adobe's marker, 255 means no ink. In other files, 0 does.
    const bool inverts = header_.channels == Channels::cmyk && jpeg_.saw_Adobe_marker == FALSE;
    std::vector<Color> row(jpeg_.output_width);
    for (JSAMPROW samples = as_bytes(row.data()); jpeg_.output_scanline < jpeg_.output_height;) {
      reading_.errors.guard([&] { jpeg_read_scanlines(&jpeg_, &samples, 1); });
      for (std::size_t i = 0; inverts && i < row.size() * sizeof(Color); ++i) samples[i] ^= 0xff;
      take(row);
    }
    return 0;
  }

 private:
  Size output_size() {
    reading_.errors.guard([&] { jpeg_calc_output_dimensions(&jpeg_); });
    return {static_cast<int>(jpeg_.output_width), static_cast<int>(jpeg_.output_height)};
  }

  void read_markers() {
    for (jpeg_saved_marker_ptr at = jpeg_.marker_list; at != nullptr; at = at->next) {
      const std::string_view data = as_text(at->data, at->data_length);
      if (at->marker != exif_marker || !data.starts_with(exif_prefix)) continue;
      read_exif(header_, data.substr(exif_prefix.size()));
      break;
    }
    JOCTET* data = nullptr;
    unsigned length = 0;
    reading_.errors.guard([&] { jpeg_read_icc_profile(&jpeg_, &data, &length); });
    const Handle<JOCTET, free> profile(data);
    header_.profile = as_text(data, length);
  }

  JpegReading reading_;
  jpeg_error_mgr reporting_{};
  jpeg_progress_mgr progress_{};
  jpeg_decompress_struct jpeg_{};
  Handle<jpeg_decompress_struct, jpeg_destroy_decompress> release_{&jpeg_};
};

}  // namespace

std::unique_ptr<Decoder> open_jpeg(std::string_view bytes) {
  return std::make_unique<JpegDecoder>(bytes);
}

}  // namespace lull
