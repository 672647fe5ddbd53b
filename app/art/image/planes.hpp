// Turns the separate planes that a video codec gives into rows of colours.
#pragma once

#include <array>
#include <cstring>
#include <span>
#include <vector>

#include "app/art/image/yuv_matrix.hpp"
#include "engine/core/geometry.hpp"
#include "engine/draw/color.hpp"

namespace lull {

/// One channel of a picture. It may be smaller than the picture, or missing.
struct Plane {
  const std::uint8_t* rows = nullptr;
  int stride = 0;
  Size size{};
  int bits = 8;  ///< a sample of more than 8 takes two bytes
};

struct Planes {
  std::array<Plane, 3> colors;  ///< red, green and blue, or else Y, Cb and Cr
  Plane alpha;
  bool is_rgb = false;
  int matrix = 6;  ///< how Y, Cb and Cr were made, by the numbers of ITU-T H.273
  bool has_full_range = true;
};

class PlaneReader {
 public:
  explicit PlaneReader(const Planes& planes) : planes_(planes) {}

  void read_row(int y, std::span<Color> row) {
    constexpr int identity = 0;
    const bool has_luma =
        !planes_.is_rgb && (planes_.matrix != identity || planes_.colors[1].rows == nullptr);
    for (std::size_t i = 0; i < 3; ++i)
      read_samples(planes_.colors[i], y, has_luma && i > 0, planes_.has_full_range, samples_[i]);
    read_samples(planes_.alpha, y, false, true, samples_[3]);
    if (has_luma) convert_to_rgb();
    // Without luma, the planes of Y, Cb and Cr hold green, blue and red.
    if (!has_luma && !planes_.is_rgb)
      std::rotate(samples_.begin(), samples_.begin() + 2, samples_.begin() + 3);

    // Dithering keeps the finer steps of a deep picture, which return when it is shrunk.
    constexpr std::array<float, 4> thresholds{0.125F, 0.625F, 0.875F, 0.375F};
    const bool is_deep = planes_.colors[0].bits > 8;
    for (std::size_t x = 0; x < row.size(); ++x) {
      const float threshold = is_deep ? thresholds[(y & 1) << 1 | (x & 1)] : 0.5F;
      const auto level = [&](std::size_t i) {
        return static_cast<std::uint8_t>(
            std::clamp(static_cast<int>(samples_[i][x] + threshold), 0, 255));
      };
      row[x] = {level(0), level(1), level(2), level(3)};
    }
  }

 private:
  /// Gives a sample for each pixel, from 0 to 255, or around 0 for chroma.
  void read_samples(const Plane& plane, int y, bool is_chroma, bool has_full_range,
                    std::vector<float>& samples) const {
    const auto [width, height] = planes_.colors[0].size;
    samples.resize(width);
    if (plane.rows == nullptr)
      return std::fill(samples.begin(), samples.end(), is_chroma ? 0.0F : 255.0F);
    const auto step = static_cast<float>(1 << (plane.bits - 8));
    const float zero = step * (is_chroma ? 128.0F : has_full_range ? 0.0F : 16.0F);
    const float scale =
        255 / (has_full_range ? 256 * step - 1 : step * (is_chroma ? 224.0F : 219.0F));
    const int own_y = std::min(plane.size.height < height ? y / 2 : y, plane.size.height - 1);
    const std::uint8_t* const bytes =
        plane.rows + static_cast<std::ptrdiff_t>(own_y) * plane.stride;
    const int count = std::min(width, plane.size.width);
    if (plane.bits <= 8) {
      for (int x = 0; x < count; ++x) samples[x] = (static_cast<float>(bytes[x]) - zero) * scale;
    } else {
      for (int x = 0; x < count; ++x) {
        std::uint16_t sample = 0;
        std::memcpy(&sample, bytes + sizeof(sample) * x, sizeof(sample));
        samples[x] = (static_cast<float>(sample) - zero) * scale;
      }
    }
    for (int x = count < width ? width - 1 : 0; x > 0; --x)
      samples[x] = samples[std::min(x / 2, count - 1)];
  }

  void convert_to_rgb() {
    const int code = planes_.matrix;
    const YuvMatrix matrix = code == 1                 ? bt709_matrix
                             : code == 9 || code == 10 ? bt2020_matrix
                                                       : bt601_matrix;
    for (std::size_t x = 0; x < samples_[0].size(); ++x) {
      const std::array rgb = matrix.to_rgb(samples_[0][x], samples_[1][x], samples_[2][x]);
      for (std::size_t i = 0; i < rgb.size(); ++i) samples_[i][x] = rgb[i];
    }
  }

  Planes planes_;
  std::array<std::vector<float>, 4> samples_;
};

}  // namespace lull
