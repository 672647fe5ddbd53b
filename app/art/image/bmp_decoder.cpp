// BMP, through SDL. It has no call for the header alone, so the sizes are read here.
#include <algorithm>

#include "app/art/image/decoder.hpp"
#include "app/art/surface.hpp"

namespace lull {
namespace {

class BmpDecoder final : public Decoder {
 public:
  explicit BmpDecoder(std::string_view bytes) : stream_(sdl::reader(bytes)) {
    constexpr int file_header_bytes = 14;
    constexpr Uint32 oldest_header_bytes = 12;
    if (bytes.size() < file_header_bytes + oldest_header_bytes) refuse_incomplete();
    SDL_RWseek(stream_.get(), 2, RW_SEEK_SET);
    stated_bytes_ = SDL_ReadLE32(stream_.get());
    SDL_RWseek(stream_.get(), file_header_bytes, RW_SEEK_SET);
    const bool oldest = SDL_ReadLE32(stream_.get()) == oldest_header_bytes;
    const auto read_side = [&] {
      return oldest ? SDL_ReadLE16(stream_.get())
                    : static_cast<Sint32>(SDL_ReadLE32(stream_.get()));
    };
    header_.size.width = read_side();
    // A negative height says that the rows run from the top.
    header_.size.height = std::abs(std::max(read_side(), -SDL_MAX_SINT32));
  }

  int read_frame(const TakeRow& take) override {
    SDL_RWseek(stream_.get(), 0, RW_SEEK_SET);
    const sdl::Surface stored(SDL_LoadBMP_RW(stream_.get(), 0));
    if (!stored && SDL_RWsize(stream_.get()) < stated_bytes_) refuse_incomplete();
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
    return 0;
  }

 private:
  Handle<SDL_RWops, SDL_RWclose> stream_;
  Uint32 stated_bytes_ = 0;  ///< some programs get it wrong, so it only explains a failure
};

}  // namespace

std::unique_ptr<Decoder> open_bmp(std::string_view bytes) {
  return std::make_unique<BmpDecoder>(bytes);
}

}  // namespace lull
