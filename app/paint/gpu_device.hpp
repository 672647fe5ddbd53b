// The little that the GPU painter asks of a graphics interface.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "engine/draw/bitmap.hpp"

namespace lull {

struct Vertex {
  std::array<float, 2> position;     ///< in the canvas's pixels
  std::array<std::uint8_t, 4> tint;  ///< red, green, blue and alpha
  std::array<float, 2> place;        ///< in the texture, from 0 to 1
};

/// Filtered linearly. It must not outlive its device.
class Texture {
 public:
  virtual ~Texture() = default;
  virtual void upload(Point corner, const Bitmap& bitmap) = 0;
  /// Each three indices make a triangle, which is blended by the one rule of `DrawItem`.
  virtual void draw(std::span<const Vertex> vertices, std::span<const std::uint16_t> indices) = 0;
};

/// Its methods, and its textures', throw std::runtime_error when it fails.
class GpuDevice {
 public:
  virtual ~GpuDevice() = default;
  virtual std::unique_ptr<Texture> make_texture(Size size) = 0;
  virtual void clear(Size canvas, Pixel background) = 0;
};

/// OpenGL on the CPU calls itself accelerated; only its name, `GL_RENDERER`, tells.
bool is_emulated_gpu(const char* name);

}  // namespace lull
