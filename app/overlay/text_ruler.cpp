#include "app/overlay/text_ruler.hpp"

#include <algorithm>
#include <cstdlib>

namespace lull {

int TextRuler::x_of(std::size_t position) const {
  if (extents_.empty()) return 0;
  return position == 0 ? extents_[0].start : extents_[std::min(position, extents_.size()) - 1].end;
}

std::size_t TextRuler::position_nearest(int x) const {
  std::size_t best = 0;
  for (std::size_t position = 1; position <= extents_.size(); ++position) {
    if (std::abs(x_of(position) - x) < std::abs(x_of(best) - x)) best = position;
  }
  return best;
}

std::vector<Extent> TextRuler::covered(std::size_t begin, std::size_t end) const {
  std::vector<Extent> stretches;
  for (std::size_t i = begin; i < std::min(end, extents_.size()); ++i) {
    const auto [left, right] = std::minmax(extents_[i].start, extents_[i].end);
    stretches.push_back({left, right});
  }
  std::ranges::sort(stretches, {}, &Extent::start);
  std::vector<Extent> joined;
  for (const Extent stretch : stretches) {
    if (joined.empty() || joined.back().end < stretch.start) joined.push_back(stretch);
    joined.back().end = std::max(joined.back().end, stretch.end);
  }
  return joined;
}

}  // namespace lull
