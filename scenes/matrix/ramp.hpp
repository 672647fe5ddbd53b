// The colours of the rain. A glyph does not just dim as it ages: it goes from bright through
// saturated to dark, and ends at exactly black.
#pragma once

#include <array>

#include "scenes/matrix/options.hpp"

namespace lull::matrix {

struct Palette {
  Color head;
  Color bright;
  Color saturated;
  Color dark;
  Color glow;  ///< the halo around a glyph, before its age tints it
  bool operator==(const Palette&) const = default;
};

Palette palette_of(const Options& options);
Color background_of(const Options& options);

class Ramp {
 public:
  static constexpr int steps = 256;
  /// Below this step a glyph is too dark to be told from black.
  static constexpr int first_lit = 10;
  /// How many half-lives a tail lasts.
  static constexpr double half_lives = 2.65;

  explicit Ramp(const Palette& palette);

  /// `life` goes from 0 at the end of a tail to `steps` − 1 just behind its head.
  Color at(int life) const { return colors_[life]; }

 private:
  std::array<Color, steps> colors_;
};

}  // namespace lull::matrix
