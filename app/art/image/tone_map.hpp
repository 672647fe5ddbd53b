// Makes an HDR picture fit an ordinary screen. Shadows and midtones keep their brightness against
// the white of paper, and everything above them is pressed into the rest of the range.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "engine/draw/color.hpp"

namespace lull {

class ToneMap {
 public:
  using Light = std::array<float, 3>;
  /// The picture's red, green and blue in linear sRGB.
  using Matrix = std::array<Light, 3>;

  /// The picture has one of the two curves of ITU-R BT.2100: PQ, or else HLG.
  ToneMap(bool is_pq, const Matrix& matrix) : is_pq_(is_pq), matrix_(matrix) {
    for (std::size_t i = 0; i < light_.size(); ++i)
      light_[i] = light_of(static_cast<double>(i) / 255);
    for (std::size_t i = 0; i < levels_.size(); ++i) {
      const double light = static_cast<double>(i) / steps;
      levels_[i] = to_byte(
          255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
    }
  }

  void to_srgb(std::span<Color> row) const {
    for (Color& color : row)
      color = shown({light_[color.r], light_[color.g], light_[color.b]}, color.a);
  }

  /// Maps one colour, whose red, green and blue go from 0 to 1, and may be finer than a byte.
  Color to_srgb(const std::array<float, 3>& signal) const {
    return shown({light_of(signal[0]), light_of(signal[1]), light_of(signal[2])}, 255);
  }

 private:
  static constexpr double paper_nits = 203;
  static constexpr double peak_nits = 1000;  ///< HLG's, and that of most pictures in PQ
  static constexpr float knee = 0.45F;
  static constexpr int steps = 8191;

  /// As a share of paper's.
  float light_of(double signal) const {
    signal = std::clamp(signal, 0.0, 1.0);
    return static_cast<float>((is_pq_ ? pq_nits(signal) : hlg_nits(signal)) / paper_nits);
  }

  Color shown(const Light& own, std::uint8_t opacity) const {
    Light light{};
    for (std::size_t i = 0; i < light.size(); ++i)
      light[i] =
          std::max(0.0F, own[0] * matrix_[0][i] + own[1] * matrix_[1][i] + own[2] * matrix_[2][i]);
    const float gain = is_pq_ ? 1 : hlg_gain(own);
    const float most = gain * std::max({light[0], light[1], light[2]});
    const float scale = most > knee ? pressed(most) / most : 1;
    // To scale all channels alike keeps the hue, but leaves a bright sky tinted. To press each by
    // itself lets highlights turn white, but shifts the hue. Half of each looks natural.
    const auto level = [&](std::size_t i) {
      const float part = gain * light[i];
      return levels_[static_cast<std::size_t>((part * scale + pressed(part)) / 2 * steps)];
    };
    return {level(0), level(1), level(2), opacity};
  }

  static double pq_nits(double signal) {
    const double power = std::pow(signal, 1 / 78.84375);
    return 10'000 * std::pow(std::max(0.0, power - 0.8359375) / (18.8515625 - 18.6875 * power),
                             1 / 0.1593017578125);
  }

  static double hlg_nits(double signal) {
    return peak_nits * (signal <= 0.5
                            ? signal * signal / 3
                            : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12);
  }

  /// HLG gives the light of the scene, to which a display adds contrast.
  static float hlg_gain(const Light& light) {
    const float luminance = 0.2627F * light[0] + 0.678F * light[1] + 0.0593F * light[2];
    return std::pow(luminance * static_cast<float>(paper_nits / peak_nits), 0.2F);
  }

  /// Leaves the knee at the same slope, and reaches 1 at the peak. It does so slowly, since a phone
  /// puts the whole sky above paper's white.
  static float pressed(float light) {
    if (light <= knee) return light;
    constexpr auto most = static_cast<float>((peak_nits / paper_nits - knee) / (1 - knee));
    const float excess = std::min(most, (light - knee) / (1 - knee));
    return knee + (1 - knee) * excess * (1 + excess / (most * most)) / (1 + excess);
  }

  bool is_pq_;
  Matrix matrix_;
  std::array<float, 256> light_{};  ///< for each level of the picture
  std::array<std::uint8_t, steps + 1> levels_{};
};

}  // namespace lull
