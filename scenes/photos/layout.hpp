// Works out where one photo or a pair lies on the screen, and how it moves. All is in device
// pixels.
#pragma once

#include <span>
#include <vector>

#include "scenes/photos/options.hpp"

namespace lull::photos {

/// Where the whole of one photo lies as its time begins and ends. It moves evenly in between.
struct Path {
  Rect window;  ///< the part of the screen to which it is cropped
  Area from;
  Area to;

  /// The part of the photo that is ever seen, in shares of its width and height.
  Area seen_part() const;
  /// The path of that part alone.
  Path of_part(Area part) const;
  /// `progress` goes from 0 to 1.
  Area at(double progress) const;
  /// How far the point that moves furthest goes.
  double length() const;
};

struct Layout {
  std::vector<Path> paths;  ///< one for each photo
  bool has_border = false;
};

/// Whether a photo of that size is one to show in a pair.
bool suits_a_pair(Size photo, Size screen);
/// Whether a pair lies one above the other.
inline bool stacks(Size screen) { return screen.height > screen.width; }

/// `seconds` is how long the photos are to be seen. The seed chooses which way they move.
Layout lay_out(std::span<const Size> photos, Size screen, const Options& options, double seconds,
               Seed seed);

}  // namespace lull::photos
