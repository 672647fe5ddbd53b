// How far two pictures of one size are apart.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/draw/bitmap.hpp"

namespace lull::test {

/// In any colour of any pixel.
inline int largest_difference(const Bitmap& a, const Bitmap& b) {
  int largest = 0;
  for (std::size_t i = 0; i < a.cells().size(); ++i) {
    const Pixel p = a.cells()[i];
    const Pixel q = b.cells()[i];
    largest = std::max({largest, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
  }
  return largest;
}

}  // namespace lull::test
