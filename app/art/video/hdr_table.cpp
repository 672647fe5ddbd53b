#include "app/art/video/hdr_table.hpp"

#include "app/art/image/color_profile.hpp"

namespace lull::video {

HdrTable::HdrTable(const Clip& clip) {
  const ToneMap tone_map = tone_map_for(clip.colors);
  const auto shown = [&](int luma, int blue, int red) {
    const bool is_full = clip.has_full_range;
    const auto chroma = [&](int level) {
      return static_cast<float>(level - 512) / (is_full ? 1023.0F : 896.0F);
    };
    const Color color = tone_map.to_srgb(
        clip.matrix.to_rgb(static_cast<float>(is_full ? luma / 1023.0 : (luma - 64) / 876.0),
                           chroma(blue), chroma(red)));
    return bt709_matrix.to_yuv(color.r, color.g, color.b);
  };
  for (int luma = 0; luma < levels; ++luma) greys_[luma] = to_byte(shown(luma, 512, 512)[0]);
  colors_.reserve(std::size_t{chromas} * chromas * lumas);
  for (int red = 0; red <= levels; red += chroma_step) {
    for (int blue = 0; blue <= levels; blue += chroma_step) {
      for (int luma = 0; luma <= levels; luma += luma_step) {
        const auto [y, u, v] = shown(luma, blue, red);
        const double grey = greys_[std::min(luma, levels - 1)];
        colors_.push_back(Entry{to_byte(128 + y - grey)} | Entry{to_byte(128 + u)} << 16 |
                          Entry{to_byte(128 + v)} << 32);
      }
    }
  }
}

inline HdrTable::Entry HdrTable::look_up(int luma, int blue, int red) const {
  constexpr Entry ones = 0x0001'0001'0001;
  const auto mixed = [](Entry a, Entry b, int share, int whole) {
    return a * (whole - share) + b * share;
  };
  const auto at_luma = [&](const Entry* entry) {
    const auto along_blue = [&](const Entry* first) {
      return mixed(first[0], first[lumas], blue % chroma_step, chroma_step);
    };
    const Entry sum = mixed(along_blue(entry), along_blue(entry + std::ptrdiff_t{chromas} * lumas),
                            red % chroma_step, chroma_step);
    return sum / luma_step & ones * (0xffff / luma_step);  // to make room for the last weight
  };
  const Entry* const nearest =
      &colors_[(red / chroma_step * chromas + blue / chroma_step) * lumas + luma / luma_step];
  return (mixed(at_luma(nearest), at_luma(nearest + 1), luma % luma_step, luma_step) +
          128 * ones) >>
         8;
}

void HdrTable::convert(const YuvPlanes<std::uint16_t>& hdr, VideoFrame& frame) const {
  frame.factors = {bt709_matrix.red, bt709_matrix.blue, true};
  const auto level = [](std::uint16_t sample) { return sample & (levels - 1); };
  const int last_x = hdr.size().width - 1;
  const auto [columns, rows] = hdr.chroma_size();
  for (int y = 0; y < rows; ++y) {
    const std::array from{hdr.row(luma_plane, 2 * y), hdr.row(luma_plane, 2 * y + 1),
                          hdr.row(blue_plane, y), hdr.row(red_plane, y)};
    const std::array to{frame.planes.row(luma_plane, 2 * y),
                        frame.planes.row(luma_plane, 2 * y + 1), frame.planes.row(blue_plane, y),
                        frame.planes.row(red_plane, y)};
    for (int x = 0; x < columns; ++x) {
      const int left = 2 * x;
      const int right = std::min(left + 1, last_x);
      const std::array square{level(from[0][left]), level(from[0][right]), level(from[1][left]),
                              level(from[1][right])};
      const Entry color = look_up((square[0] + square[1] + square[2] + square[3]) / 4,
                                  level(from[2][x]), level(from[3][x]));
      const int change = static_cast<int>(color & 0xff) - 128;
      const auto luma = [&](std::size_t i) {
        return static_cast<std::uint8_t>(std::clamp(greys_[square[i]] + change, 0, 255));
      };
      to[0][left] = luma(0);
      to[0][right] = luma(1);
      to[1][left] = luma(2);
      to[1][right] = luma(3);
      to[2][x] = static_cast<std::uint8_t>(color >> 16);
      to[3][x] = static_cast<std::uint8_t>(color >> 32);
    }
  }
}

}  // namespace lull::video
