#include "app/backend/sdl/output.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "app/backend/sdl/gpu_device.hpp"
#include "app/desktop/window_system.hpp"
#include "app/paint/cpu_painter.hpp"
#include "app/paint/gpu_painter.hpp"

namespace lull {
namespace {

int pitch_of(const Bitmap& bitmap) { return bitmap.width() * static_cast<int>(sizeof(Pixel)); }

Size output_size(SDL_Renderer& renderer) {
  Size size;
  SDL_GetRendererOutputSize(&renderer, &size.width, &size.height);
  return size;
}

class GpuOutput final : public SdlOutput {
 public:
  explicit GpuOutput(sdl::Renderer renderer)
      : renderer_(std::move(renderer)), device_(*renderer_), painter_(device_) {}

  bool uses_gpu() const override { return true; }
  Size size() override { return output_size(*renderer_); }
  void expose() override { shown_hash_.reset(); }

  void reset() override {
    painter_.forget();
    expose();
  }

  bool present(const DrawList& list) override {
    const std::uint64_t hash = list.hash();
    if (shown_hash_ == hash) return false;
    shown_hash_ = hash;
    painter_.paint(list);
    SDL_RenderPresent(renderer_.get());
    return true;
  }

 private:
  sdl::Renderer renderer_;
  SdlGpuDevice device_;
  GpuPainter painter_;
  std::optional<std::uint64_t> shown_hash_;
};

/// Paints straight into memory that is shared with the window system.
class SurfaceOutput final : public SdlOutput {
 public:
  SurfaceOutput(SDL_Window& window, Background& background)
      : window_(&window), painter_(background) {}

  bool uses_gpu() const override { return false; }
  void expose() override { painter_.forget(); }

  Size size() override {
    Size size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    return size;
  }

  bool present(const DrawList& list) override {
    SDL_Surface& surface = *sdl::check(SDL_GetWindowSurface(window_), "draw in the window");
    if (Size{surface.w, surface.h} != list.canvas()) return false;
    const Uint32 format = surface.format->format;
    const bool direct = format == sdl::pixel_format || format == SDL_PIXELFORMAT_RGB888;
    const auto changed =
        direct ? painter_.paint(list, {static_cast<Pixel*>(surface.pixels), surface.pitch / 4})
               : paint_and_convert(list, surface);
    if (changed.empty()) return false;
    rectangles_.resize(changed.size());
    std::ranges::transform(changed, rectangles_.begin(), sdl::rect);
    SDL_UpdateWindowSurfaceRects(window_, rectangles_.data(), static_cast<int>(rectangles_.size()));
    return true;
  }

 private:
  /// Handles screens of another colour depth, such as remote desktops at 16 bits.
  std::span<const Rect> paint_and_convert(const DrawList& list, SDL_Surface& surface) {
    const auto changed = painter_.paint(list, staging_);
    for (const Rect& r : changed) {
      const std::ptrdiff_t offset = r.y * surface.pitch + r.x * surface.format->BytesPerPixel;
      SDL_ConvertPixels(r.width, r.height, sdl::pixel_format, &staging_.at(r.x, r.y),
                        pitch_of(staging_), surface.format->format,
                        static_cast<char*>(surface.pixels) + offset, surface.pitch);
    }
    return changed;
  }

  SDL_Window* window_;
  CpuPainter painter_;
  Bitmap staging_;
  std::vector<SDL_Rect> rectangles_;
};

/// Paints with the CPU where SDL's windows have no surface, and uploads the changes to a texture.
class TextureOutput final : public SdlOutput {
 public:
  TextureOutput(sdl::Renderer renderer, Background& background)
      : renderer_(std::move(renderer)), painter_(background) {}

  bool uses_gpu() const override { return false; }
  Size size() override { return output_size(*renderer_); }
  void expose() override { painter_.forget(); }
  void reset() override { texture_.reset(); }

  bool present(const DrawList& list) override {
    if (!texture_ || list.canvas() != picture_.size()) {
      texture_.reset(sdl::check(
          SDL_CreateTexture(renderer_.get(), sdl::pixel_format, SDL_TEXTUREACCESS_STREAMING,
                            list.canvas().width, list.canvas().height),
          "make a texture"));
      painter_.forget();
    }
    const auto changed = painter_.paint(list, picture_);
    if (changed.empty()) return false;
    for (const Rect& r : changed) {
      const SDL_Rect area = sdl::rect(r);
      SDL_UpdateTexture(texture_.get(), &area, &picture_.at(r.x, r.y), pitch_of(picture_));
    }
    sdl::check(SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr),
               "draw in the window");
    SDL_RenderPresent(renderer_.get());
    return true;
  }

 private:
  sdl::Renderer renderer_;
  sdl::Texture texture_;
  CpuPainter painter_;
  Bitmap picture_;
};

bool is_emulated(SDL_Renderer& renderer) {
  SDL_RendererInfo info;
  SDL_GetRendererInfo(&renderer, &info);
  if (!std::string_view(info.name).starts_with("opengl")) return false;

  constexpr unsigned gl_renderer = 0x1f01;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  return get_string != nullptr && is_emulated_gpu(get_string(gl_renderer));
}

}  // namespace

std::unique_ptr<SdlOutput> open_output(SDL_Window& window, PainterChoice choice, bool vsync,
                                       OpenCpuOutput open_cpu_output, Background& background) {
  const auto make_renderer = [&] {
    return SDL_CreateRenderer(&window, -1,
                              SDL_RENDERER_ACCELERATED | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
  };
  if (choice == PainterChoice::gpu) {
    return std::make_unique<GpuOutput>(
        sdl::Renderer(sdl::check(make_renderer(), "start the GPU painter")));
  }
  // Merely starting OpenGL costs time and memory, so it is not tried where there is no GPU.
  if (choice == PainterChoice::automatic && desktop::may_have_gpu()) {
    sdl::Renderer renderer(make_renderer());
    if (renderer && !is_emulated(*renderer))
      return std::make_unique<GpuOutput>(std::move(renderer));
  }
  if (desktop::windows_have_surfaces()) return std::make_unique<SurfaceOutput>(window, background);
  if (auto output = open_cpu_output == nullptr ? nullptr : open_cpu_output(window, background))
    return output;
  return std::make_unique<TextureOutput>(
      sdl::Renderer(sdl::check(make_renderer(), "draw in the window")), background);
}

}  // namespace lull
