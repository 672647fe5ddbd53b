#include "engine/draw/picture.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/math.hpp"

namespace lull {

Size within_animation_limit(Size size, std::size_t frames) {
  const double bytes = static_cast<double>(frames * sizeof(Pixel)) * size.width * size.height;
  const double scale = std::sqrt((Picture::most_animation_mb << 20) / bytes);
  if (frames == 1 || scale >= 1) return size;
  return {std::max(1, floor_to_int(size.width * scale)),
          std::max(1, floor_to_int(size.height * scale))};
}

}  // namespace lull
