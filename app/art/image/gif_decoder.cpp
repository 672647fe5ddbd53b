// Decodes GIF files with giflib. A frame may hold only a rectangle of the picture (a "patch"),
// which is drawn over what earlier frames left on the canvas.
#include <gif_lib.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {
namespace {

void close_gif(GifFileType* gif) { DGifCloseFile(gif, nullptr); }

class GifDecoder final : public Decoder {
 public:
  explicit GifDecoder(std::string_view bytes) {
    open(bytes);
    header_.size = {gif_->SWidth, gif_->SHeight};
    // Count the frames without decoding them. This is quick, and detects a truncated file.
    for (header_.frames = 0; find_frame(); ++header_.frames) {
      // Some programs write a canvas size that is zero or smaller than the first frame.
      const GifImageDesc& patch = gif_->Image;
      if (header_.frames == 0)
        header_.size = {std::max(gif_->SWidth, patch.Left + patch.Width),
                        std::max(gif_->SHeight, patch.Top + patch.Height)};
      int code_size = 0;
      GifByteType* block = nullptr;
      check(DGifGetCode(gif_.get(), &code_size, &block));
      while (block != nullptr) check(DGifGetCodeNext(gif_.get(), &block));
    }
    header_.has_its_end = true;
    header_.bytes_a_pixel = header_.frames > 1 ? 8 : 4;
    open(bytes);  // again, to return to the first frame
  }

  int decode_frame(const TakeRow& take) override {
    const GraphicsControlBlock control = find_frame().value();
    if (canvas_.empty()) canvas_ = Bitmap(header_.size);
    const GifImageDesc& patch = gif_->Image;
    const Rect area =
        intersection({patch.Left, patch.Top, patch.Width, patch.Height}, rect_at({}, header_.size));
    const bool restores = control.DisposalMode == DISPOSE_PREVIOUS;
    const Bitmap before = restores && !area.empty() ? cropped(canvas_, area) : Bitmap();
    read_patch(area, control.TransparentColor);

    std::vector<Color> row(canvas_.width());
    for (int y = 0; y < canvas_.height(); ++y) {
      std::ranges::transform(canvas_.row(y), row.begin(), [](Pixel p) {
        return Color{p.r, p.g, p.b, p.a};
      });
      take(row);
    }
    paste(canvas_, before, area.corner());
    if (control.DisposalMode == DISPOSE_BACKGROUND && !area.empty())
      paste(canvas_, Bitmap(area.size()), area.corner());
    return 10 * control.DelayTime;
  }

 private:
  static int read_bytes(GifFileType* gif, GifByteType* into, int count) {
    auto& self = *static_cast<GifDecoder*>(gif->UserData);
    const std::string_view bytes = self.rest_.substr(0, count);
    self.reached_end_ = std::ssize(bytes) < count;
    std::copy_n(as_bytes(bytes), bytes.size(), into);
    self.rest_.remove_prefix(bytes.size());
    return static_cast<int>(bytes.size());
  }

  void open(std::string_view bytes) {
    rest_ = bytes;
    int error = 0;
    gif_.reset(DGifOpen(this, read_bytes, &error));
    if (!gif_) throw_gif_error(error);
  }

  [[noreturn]] void throw_gif_error(int error) const {
    if (reached_end_) throw_incomplete();
    const char* reason = GifErrorString(error);
    throw_damaged(reason == nullptr ? "its GIF data can't be decoded" : reason);
  }

  void check(int status) const {
    if (status == GIF_ERROR) throw_gif_error(gif_->Error);
  }

  /// Skips to the next frame's pixels. Returns nothing if there are no more frames.
  std::optional<GraphicsControlBlock> find_frame() {
    GraphicsControlBlock control{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
    bool is_between_frames = true;
    for (GifRecordType type = UNDEFINED_RECORD_TYPE;;) {
      // Some programs omit the byte that marks the end of the file, or write junk in its place.
      const int status = DGifGetRecordType(gif_.get(), &type);
      if (status == GIF_ERROR && header_.frames > 0 && is_between_frames) return std::nullopt;
      check(status);
      is_between_frames = false;
      if (type == TERMINATE_RECORD_TYPE) return std::nullopt;
      if (type == IMAGE_DESC_RECORD_TYPE) break;
      int code = 0;
      GifByteType* block = nullptr;
      check(DGifGetExtension(gif_.get(), &code, &block));
      if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
        DGifExtensionToGCB(block[0], block + 1, &control);
      while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block));
    }
    check(DGifGetImageHeader(gif_.get()));
    return control;
  }

  /// Draws the frame onto the canvas. `area` is the part of the frame that lies within the canvas.
  void read_patch(Rect area, int transparent) {
    const GifImageDesc& patch = gif_->Image;
    const ColorMapObject* colors = patch.ColorMap != nullptr ? patch.ColorMap : gif_->SColorMap;
    if (colors == nullptr || patch.Width < 1 || patch.Height < 1)
      throw_damaged("a frame has no colours or no size");
    std::vector<GifPixelType> line(patch.Width);
    const auto read_rows = [&](int first, int step) {
      for (int y = patch.Top + first; y < patch.Top + patch.Height; y += step) {
        stop_if_cancelled();
        check(DGifGetLine(gif_.get(), line.data(), patch.Width));
        for (int x = 0; y < area.bottom() && x < area.width; ++x) {
          if (line[x] == transparent || line[x] >= colors->ColorCount) continue;
          const GifColorType color = colors->Colors[line[x]];
          canvas_.at(area.x + x, y) = {color.Blue, color.Green, color.Red, 255};
        }
      }
    };
    if (!patch.Interlace) return read_rows(0, 1);
    for (const auto& [first, step] : {std::pair{0, 8}, {4, 8}, {2, 4}, {1, 2}})
      read_rows(first, step);
  }

  std::string_view rest_;
  bool reached_end_ = false;
  Handle<GifFileType, close_gif> gif_;
  Bitmap canvas_;
};

}  // namespace

std::unique_ptr<Decoder> open_gif(std::string_view bytes) {
  return std::make_unique<GifDecoder>(bytes);
}

}  // namespace lull
