// The interface between the GPU painter and a graphics API.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "engine/core/text.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

struct Vertex {
  std::array<float, 2> position;     ///< in the target's pixels
  std::array<std::uint8_t, 4> tint;  ///< red, green, blue and alpha
  std::array<float, 2> place;        ///< in the texture, from 0 to 1
};

/// A texture is sampled with linear filtering. It must not outlive its device.
class Texture {
 public:
  virtual ~Texture() = default;
  virtual void upload(Point corner, const Bitmap& bitmap) = 0;
  /// Each three indices make a triangle, which is blended with premultiplied alpha.
  virtual void draw(std::span<const Vertex> vertices, std::span<const std::uint16_t> indices) = 0;
};

/// The methods of a device and of its textures throw std::runtime_error if the GPU fails.
class GpuDevice {
 public:
  virtual ~GpuDevice() = default;
  virtual int longest_texture_side() const = 0;
  virtual std::unique_ptr<Texture> make_texture(Size size) = 0;
  /// Makes a texture that can be drawn into.
  virtual std::unique_ptr<Texture> make_target(Size size) = 0;
  /// Sends what follows to a texture from `make_target`, or with null to the window. `size` is its
  /// size.
  virtual void draw_into(Texture* target, Size size) = 0;
  /// Fills it with the colour, made opaque.
  virtual void clear(Pixel background) = 0;
};

/// Whether a `GL_RENDERER` name belongs to a driver that emulates a GPU in software. Such drivers
/// claim to be accelerated, so the name is the only way to tell.
inline bool is_emulated_gpu(const char* name) {
  const std::string lower = lower_case(name == nullptr ? "" : name);
  constexpr std::array emulators{"llvmpipe", "softpipe", "software", "swiftshader", "gdi generic"};
  return std::ranges::any_of(
      emulators, [&](const char* word) { return lower.find(word) != std::string::npos; });
}

}  // namespace lull
