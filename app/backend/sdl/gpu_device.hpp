// Implements `GpuDevice` with SDL's renderer, which uses OpenGL, Direct3D or Metal.
#pragma once

#include "app/base/sdl.hpp"
#include "app/paint/gpu_device.hpp"

namespace lull {

class SdlGpuDevice final : public GpuDevice {
 public:
  explicit SdlGpuDevice(SDL_Renderer& renderer) : renderer_(&renderer) {}

  int longest_texture_side() const override {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_, &info);
    const int longest = std::min(info.max_texture_width, info.max_texture_height);
    return longest > 0 ? longest : 2048;  // 0 means that SDL knows of no limit
  }

  std::unique_ptr<Texture> make_texture(Size size) override {
    return std::make_unique<SdlTexture>(*renderer_, size, SDL_TEXTUREACCESS_STATIC);
  }

  std::unique_ptr<Texture> make_target(Size size) override {
    return std::make_unique<SdlTexture>(*renderer_, size, SDL_TEXTUREACCESS_TARGET);
  }

  void draw_into(Texture* target, Size /*size*/) override {
    SDL_Texture* texture = target == nullptr ? nullptr : static_cast<SdlTexture*>(target)->get();
    sdl::check(SDL_SetRenderTarget(renderer_, texture), "draw on the GPU");
  }

  void clear(Pixel background) override {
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
    SdlTexture(SDL_Renderer& renderer, Size size, SDL_TextureAccess access)
        : renderer_(&renderer),
          texture_(sdl::check(
              SDL_CreateTexture(renderer_, sdl::pixel_format, access, size.width, size.height),
              "make a texture")) {
      sdl::check(SDL_SetTextureBlendMode(texture_.get(), premultiplied_blend()),
                 "blend on this GPU");
      SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    }

    SDL_Texture* get() const { return texture_.get(); }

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
