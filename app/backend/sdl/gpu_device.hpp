// The GPU by way of SDL's renderer: OpenGL, Direct3D or Metal.
#pragma once

#include "app/base/sdl.hpp"
#include "app/paint/gpu_device.hpp"

namespace lull {

class SdlGpuDevice final : public GpuDevice {
 public:
  explicit SdlGpuDevice(SDL_Renderer& renderer) : renderer_(&renderer) {}

  std::unique_ptr<Texture> make_texture(Size size) override;
  void clear(Size canvas, Pixel background) override;

 private:
  SDL_Renderer* renderer_;
};

}  // namespace lull
