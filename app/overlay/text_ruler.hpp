// Where the characters of a line lie. In mixed directions, neighbours in the text can be far apart.
#pragma once

#include <vector>

#include "engine/draw/lettering.hpp"

namespace lull {

class TextRuler {
 public:
  explicit TextRuler(std::vector<Extent> extents) : extents_(std::move(extents)) {}

  /// Of the gap before that character: where the one before it ends.
  int x_of(std::size_t position) const;
  std::size_t position_nearest(int x) const;
  /// The stretches that those characters cover, each from its left end to its right.
  std::vector<Extent> covered(std::size_t begin, std::size_t end) const;

 private:
  std::vector<Extent> extents_;
};

}  // namespace lull
