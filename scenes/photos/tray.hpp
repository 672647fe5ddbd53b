// The row of spreads that have been shown or are to come, as in a slide projector's tray.
#pragma once

#include <deque>

#include "scenes/photos/slide.hpp"

namespace lull::photos {

/// Takes the next photo from the album, with a partner if it suits a pair on that screen. A clip is
/// always alone.
Spread pick_spread(Album& album, std::optional<Size> screen_for_pairs);

class Tray {
 public:
  /// The spread that should be on screen, or one that many after it. Null if it is not picked yet.
  const Spread* ahead(std::size_t count) const {
    return at_ + count < spreads_.size() ? &spreads_[at_ + count] : nullptr;
  }

  /// If the spread is the clip that is already on screen, that plays on for at least
  /// `repeat_s` instead, unless that is 0.
  void add(Spread spread, double repeat_s);
  /// Does nothing while the spread that should be on screen has yet to be picked.
  void go_on();
  /// Does nothing at the oldest spread that is kept.
  void go_back();

  /// Takes the photo out of all spreads, and closes the gaps.
  void remove(const std::string& path);
  /// Makes a photo that was removed lately the one on screen.
  void put_back(const std::string& path);
  /// Gives each photo a spread of its own, unless it suits a pair on that screen.
  void part_pairs(std::optional<Size> screen_for_pairs);

 private:
  std::deque<Spread> spreads_;
  std::size_t at_ = 0;
  std::deque<Photo> removed_;
  std::int64_t numbers_ = 0;
};

}  // namespace lull::photos
