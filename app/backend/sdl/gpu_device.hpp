// Implements `GpuDevice` with SDL's renderer, which uses OpenGL, Direct3D or Metal.
#pragma once

#include "app/base/sdl.hpp"
#include "app/paint/gpu_device.hpp"

namespace lull {

class SdlGpuDevice final : public GpuDevice {
 public:
  explicit SdlGpuDevice(SDL_Renderer& renderer) : renderer_(&renderer) {}

  std::unique_ptr<Texture> make_texture(Size size) override {
    return std::make_unique<SdlTexture>(*renderer_, size);
  }

  void clear(Size /*canvas*/, Pixel background) override {
    SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, 255);
    sdl::check(SDL_RenderClear(renderer_), "draw on the GPU");
  }

 private:
  static SDL_BlendMode premultiplied_blend() {
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
  }

  class SdlTexture final : public Texture {
   public:
    SdlTexture(SDL_Renderer& renderer, Size size)
        : renderer_(&renderer),
          texture_(sdl::check(SDL_CreateTexture(renderer_, sdl::pixel_format,
                                                SDL_TEXTUREACCESS_STATIC, size.width, size.height),
                              "make a texture")) {
      sdl::check(SDL_SetTextureBlendMode(texture_.get(), premultiplied_blend()),
                 "blend on this GPU");
      SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    }

    void upload(Point corner, const Bitmap& bitmap) override {
      const SDL_Rect area = sdl::rect(rect_at(corner, bitmap.size()));
      sdl::check(SDL_UpdateTexture(texture_.get(), &area, bitmap.cells().data(),
                                   bitmap.width() * static_cast<int>(sizeof(Pixel))),
                 "upload a sprite");
    }

    void draw(std::span<const Vertex> vertices, std::span<const std::uint16_t> indices) override {
      constexpr int stride = sizeof(Vertex);
      const Vertex& first = vertices.front();
      sdl::check(SDL_RenderGeometryRaw(renderer_, texture_.get(), first.position.data(), stride,
                                       reinterpret_cast<const SDL_Color*>(first.tint.data()),
                                       stride, first.place.data(), stride,
                                       static_cast<int>(vertices.size()), indices.data(),
                                       static_cast<int>(indices.size()), sizeof(std::uint16_t)),
                 "draw on the GPU");
    }

   private:
    SDL_Renderer* renderer_;
    sdl::Texture texture_;
  };

  SDL_Renderer* renderer_;
};

}  // namespace lull
