#include "app/art/video/frame.hpp"

#include <hwy/cache_control.h>

namespace lull::video {

void VideoFrame::read(Rect part, Pixel* target, std::ptrdiff_t stride) const {
  // The painter reads narrow parts from left to right, which the processor can't foresee.
  const auto ask_for_next_part = [&](Plane plane, int y, int scale) {
    constexpr int line_bytes = 64;
    const int end = std::min(part.right() + part.width + line_bytes, planes.size().width) / scale;
    const std::uint8_t* const row = planes.row(plane, y);
    for (int x = part.x == 0 ? 0 : part.right() / scale; x < end; x += line_bytes)
      hwy::Prefetch(row + x);
    return row;
  };
  for (int y = part.y; y < part.bottom(); ++y, target += stride) {
    const int next = y / 2 + (y % 2 == 0 ? -1 : 1);
    convert_vector({planes.size().width,
                    ask_for_next_part(luma_plane, y, 1),
                    {planes.row(blue_plane, y / 2), ask_for_next_part(blue_plane, next, 2)},
                    {planes.row(red_plane, y / 2), ask_for_next_part(red_plane, next, 2)}},
                   factors, part.x, {target, static_cast<std::size_t>(part.width)});
  }
}

}  // namespace lull::video
