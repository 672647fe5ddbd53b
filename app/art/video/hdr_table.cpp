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

inline HdrTable::Entry HdrTable::look_up(unsigned luma, unsigned blue, unsigned red) const {
  constexpr Entry ones = 0x0001'0001'0001;
  const auto mixed = [](Entry a, Entry b, unsigned share, unsigned whole) {
    return a * whole + (b - a) * share;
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

/// Each step has a loop of its own, so that the compiler can use vectors in all but the look-ups.
void HdrTable::convert(const YuvPlanes<std::uint16_t>& hdr, VideoFrame& frame) const {
  frame.factors = {bt709_matrix.red, bt709_matrix.blue, true};
  const auto level = [](unsigned sample) { return sample % levels; };
  const int width = hdr.size().width;
  const auto [columns, rows] = hdr.chroma_size();
  std::vector<std::uint16_t> sums(std::size_t{2} * columns);
  std::vector<Entry> entries(columns);
  std::vector<std::int16_t> changes(sums.size());
  for (int y = 0; y < rows; ++y) {
    const std::array from{hdr.row(luma_plane, 2 * y), hdr.row(luma_plane, 2 * y + 1)};
    std::transform(from[0], from[0] + width, from[1], sums.begin(), std::plus<std::uint16_t>());
    sums.back() = sums[width - 1];

    const std::uint16_t* const blue = hdr.row(blue_plane, y);
    const std::uint16_t* const red = hdr.row(red_plane, y);
    for (int x = 0; x < columns; ++x) {
      entries[x] =
          look_up(level((sums[2 * x] + sums[2 * x + 1]) / 4U), level(blue[x]), level(red[x]));
      changes[2 * x] = changes[2 * x + 1] = static_cast<std::int16_t>((entries[x] & 0xff) - 128);
    }
    for (const auto& [plane, shift] : {std::pair(blue_plane, 16), std::pair(red_plane, 32)}) {
      std::ranges::transform(entries, frame.planes.row(plane, y), [by = shift](Entry entry) {
        return static_cast<std::uint8_t>(entry >> by);
      });
    }

    for (const int row : {0, 1}) {
      std::uint8_t* const to = frame.planes.row(luma_plane, 2 * y + row);
      std::transform(from[row], from[row] + width, to,
                     [&](unsigned sample) { return greys_[level(sample)]; });
      std::transform(
          to, to + width, changes.begin(), to, [](std::int16_t grey, std::int16_t change) {
            return static_cast<std::uint8_t>(
                std::clamp<std::int16_t>(static_cast<std::int16_t>(grey + change), 0, 255));
          });
    }
  }
}

}  // namespace lull::video
