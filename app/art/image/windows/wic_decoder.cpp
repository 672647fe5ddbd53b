// Decodes HEIC, AVIF and TIFF files with the codecs of Windows.
#include "app/os/windows/win32.hpp"

// These need windows.h before them.
#include <objbase.h>
#include <wincodec.h>

#include <algorithm>
#include <vector>

#include "app/art/image/decoder.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

void release_object(IUnknown* object) { object->Release(); }
template <typename Interface>
using Owned = Handle<Interface, release_object>;

/// Lets this thread use COM for as long as it exists.
class ComInUse {
 public:
  ComInUse() = default;
  ~ComInUse() {
    if (SUCCEEDED(result_)) CoUninitialize();
  }
  ComInUse(const ComInUse&) = delete;
  ComInUse& operator=(const ComInUse&) = delete;

 private:
  HRESULT result_ = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
};

class WicDecoder final : public Decoder {
 public:
  WicDecoder(std::string_view bytes, bool is_heif) : bytes_(bytes), is_heif_(is_heif) {
    header_.has_its_end = is_heif && has_whole_boxes(bytes);
    make(factory_, [](auto** made) {
      return CoCreateInstance(CLSID_WICImagingFactory, nullptr, CLSCTX_INPROC_SERVER,
                              IID_PPV_ARGS(made));
    });
    make(stream_, [&](auto** made) { return factory_->CreateStream(made); });
    check(stream_->InitializeFromMemory(const_cast<BYTE*>(as_bytes(bytes)),
                                        static_cast<DWORD>(bytes.size())));
    make(decoder_, [&](auto** made) {
      return factory_->CreateDecoderFromStream(stream_.get(), nullptr,
                                               WICDecodeMetadataCacheOnDemand, made);
    });
    make(frame_, [&](auto** made) { return decoder_->GetFrame(0, made); });
    UINT width = 0;
    UINT height = 0;
    check(frame_->GetSize(&width, &height));
    header_.size = {static_cast<int>(width), static_cast<int>(height)};
    header_.bytes_a_pixel = is_heif ? 4 : 0;
    WICPixelFormatGUID format{};
    check(frame_->GetPixelFormat(&format));
    header_.is_opaque_still =
        format == GUID_WICPixelFormat24bppBGR || format == GUID_WICPixelFormat32bppBGR;
    if (format == GUID_WICPixelFormat8bppGray || format == GUID_WICPixelFormat16bppGray)
      header_.channels = Channels::grey;
    read_profile();
    read_metadata();
  }

  int decode_frame(const TakeRow& take) override {
    Owned<IWICBitmapSource> source;
    make(source, [&](auto** made) {
      return WICConvertBitmapSource(GUID_WICPixelFormat32bppBGRA, frame_.get(), made);
    });
    // The HEIF codec may decode the whole picture for each request.
    const auto [width, height] = header_.size;
    const int band_height = is_heif_ ? height : std::min(height, 64);
    std::vector<Color> band(static_cast<std::size_t>(width) * band_height);
    for (int top = 0; top < height; top += band_height) {
      const WICRect part{0, top, width, std::min(band_height, height - top)};
      check(source->CopyPixels(&part, static_cast<UINT>(width * sizeof(Color)),
                               static_cast<UINT>(band.size() * sizeof(Color)),
                               as_bytes(band.data())));
      for (Color& color : band) std::swap(color.r, color.b);
      for (int y = 0; y < part.Height; ++y)
        take(std::span(band).subspan(static_cast<std::size_t>(y) * width, width));
    }
    return 0;
  }

 private:
  void check(HRESULT result) const {
    constexpr auto no_video_codec = static_cast<HRESULT>(0xc00d5212);  // MF_E_TOPO_CODEC_NOT_FOUND
    if (SUCCEEDED(result)) return;
    if (result == E_OUTOFMEMORY) throw_too_large();
    if (is_heif_ && (result == WINCODEC_ERR_COMPONENTNOTFOUND || result == no_video_codec ||
                     result == WINCODEC_ERR_COMPONENTINITIALIZEFAILURE)) {
      throw_no_decoder(
          bytes_, formatted("HEIF Image Extensions and {} from the Microsoft Store",
                            is_avif(bytes_) ? "AV1 Video Extension" : "HEVC Video Extensions"));
    }
    if (is_heif_ && !header_.has_its_end) throw_incomplete();
    throw_damaged(
        formatted("Windows can't decode it (error {:#x})", static_cast<std::uint32_t>(result)));
  }

  template <typename Interface, typename Create>
  void make(Owned<Interface>& owner, Create create) const {
    Interface* made = nullptr;
    check(create(&made));
    owner.reset(made);
  }

  void read_profile() {
    Owned<IWICColorContext> colors;
    make(colors, [&](auto** made) { return factory_->CreateColorContext(made); });
    IWICColorContext* first = colors.get();
    UINT count = 0;
    UINT length = 0;
    if (FAILED(frame_->GetColorContexts(1, &first, &count)) || count == 0 ||
        FAILED(colors->GetProfileBytes(0, nullptr, &length)))
      return;
    header_.profile.resize(length);
    colors->GetProfileBytes(length, reinterpret_cast<BYTE*>(header_.profile.data()), &length);
  }

  void read_metadata() {
    IWICMetadataQueryReader* made = nullptr;
    if (FAILED(frame_->GetMetadataQueryReader(&made))) return;
    const Owned<IWICMetadataQueryReader> reader(made);
    PROPVARIANT value{};
    // For HEIF, EXIF only repeats what the container says, and the codec has usually done that.
    reader->GetMetadataByName(is_heif_ ? L"/heifProps/Orientation" : L"/ifd/{ushort=274}", &value);
    if (value.vt == VT_UI2) header_.orientation = value.uiVal;
    PropVariantClear(&value);
    reader->GetMetadataByName(L"/ifd/exif/{ushort=36867}", &value);
    if (value.vt == VT_LPSTR) header_.taken = parse_exif_date(value.pszVal);
    PropVariantClear(&value);
  }

  std::string_view bytes_;
  bool is_heif_;
  ComInUse com_;
  Owned<IWICImagingFactory> factory_;
  Owned<IWICStream> stream_;
  Owned<IWICBitmapDecoder> decoder_;
  Owned<IWICBitmapFrameDecode> frame_;
};

}  // namespace

std::unique_ptr<Decoder> open_heif(std::string_view bytes) {
  return std::make_unique<WicDecoder>(bytes, true);
}

std::unique_ptr<Decoder> open_tiff(std::string_view bytes) {
  return std::make_unique<WicDecoder>(bytes, false);
}

}  // namespace lull
