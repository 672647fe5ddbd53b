// Decodes still and animated WebP files with libwebp.
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {
namespace {

[[noreturn]] void throw_damaged_webp() { throw_damaged("its WebP data can't be decoded"); }

class WebpDecoder final : public Decoder {
 public:
  explicit WebpDecoder(std::string_view bytes) : data_{as_bytes(bytes), bytes.size()} {
    WebPDemuxState state = WEBP_DEMUX_PARSING_HEADER;
    chunks_.reset(WebPDemuxPartial(&data_, &state));
    if (state == WEBP_DEMUX_PARSE_ERROR) throw_damaged_webp();
    if (state != WEBP_DEMUX_DONE) throw_incomplete();
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data_.bytes, data_.size, &features) != VP8_STATUS_OK) throw_damaged_webp();
    animated_ = features.has_animation != 0;
    size_ = {features.width, features.height};
    header_ = {size_, !animated_ && features.has_alpha == 0, Channels::rgba,
               std::string(chunk("ICCP")),
               static_cast<int>(WebPDemuxGetI(chunks_.get(), WEBP_FF_FRAME_COUNT))};
    header_.has_its_end = true;
    constexpr int lossy = 1;
    header_.bytes_a_pixel =
        animated_ ? 8 : (header_.is_opaque_still ? 0 : 4) + (features.format == lossy ? 0 : 4);
    const std::string_view exif = chunk("EXIF");
    read_exif(header_, exif.substr(exif.starts_with(exif_prefix) ? exif_prefix.size() : 0));
  }

  Size reduce(Size least) override {
    return size_ = {std::min(least.width, header_.size.width),
                    std::min(least.height, header_.size.height)};
  }

  int decode_frame(const TakeRow& take) override {
    return animated_ ? read_animated(take) : read_still(take);
  }

 private:
  std::string_view chunk(const char* name) const {
    WebPChunkIterator found;
    if (WebPDemuxGetChunk(chunks_.get(), name, 1, &found) == 0) return {};
    const std::string_view data = as_text(found.chunk.bytes, found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return data;
  }

  int read_still(const TakeRow& take) {
    Grid<Color> colors(size_);
    WebPDecoderConfig config;
    WebPInitDecoderConfig(&config);
    config.options.use_scaling = size_ != header_.size ? 1 : 0;
    config.options.scaled_width = size_.width;
    config.options.scaled_height = size_.height;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {as_bytes(colors.cells().data()),
                            static_cast<int>(colors.row(0).size_bytes()),
                            colors.cells().size_bytes()};
    // Giving the library a little more of the file each time lets a cancelled job stop in between.
    const Handle<WebPIDecoder, WebPIDelete> decoder(WebPIDecode(nullptr, 0, &config));
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    for (std::size_t given = 0; status == VP8_STATUS_SUSPENDED && given < data_.size;) {
      stop_if_cancelled();
      given = std::min(given + data_.size / 100 + 64, data_.size);
      status = WebPIUpdate(decoder.get(), data_.bytes, given);
    }
    if (status != VP8_STATUS_OK) throw_damaged_webp();
    for (int y = 0; y < size_.height; ++y) take(colors.row(y));
    return 0;
  }

  int read_animated(const TakeRow& take) {
    if (!animation_) animation_.reset(WebPAnimDecoderNew(&data_, nullptr));
    if (!animation_) throw_damaged_webp();
    std::uint8_t* canvas = nullptr;
    const int start_ms = end_ms_;
    if (WebPAnimDecoderGetNext(animation_.get(), &canvas, &end_ms_) == 0) throw_damaged_webp();
    std::vector<Color> row(size_.width);  // a copy, since the next frame builds on the canvas
    const std::size_t stride = row.size() * sizeof(Color);
    for (int y = 0; y < size_.height; ++y) {
      std::copy_n(canvas + y * stride, stride, as_bytes(row.data()));
      take(row);
    }
    // The library adds up the durations in an int, which can overflow.
    return static_cast<int>(static_cast<unsigned>(end_ms_) - static_cast<unsigned>(start_ms));
  }

  WebPData data_;
  Handle<WebPDemuxer, WebPDemuxDelete> chunks_;
  Handle<WebPAnimDecoder, WebPAnimDecoderDelete> animation_;
  Size size_;
  bool animated_ = false;
  int end_ms_ = 0;
};

}  // namespace

std::unique_ptr<Decoder> open_webp(std::string_view bytes) {
  return std::make_unique<WebpDecoder>(bytes);
}

}  // namespace lull
