// A dealer decides which file of a listing comes next. One follows a fixed order. The other takes
// what has not been shown yet, so it goes on across starts, and shares a round with other monitors.
#pragma once

#include "app/art/library/listing.hpp"
#include "app/art/library/shown_log.hpp"

namespace lull::library {

/// Only one thread may use a dealer at a time.
class Dealer {
 public:
  /// Returns nothing if the file can't be shown.
  using Examine = std::function<std::optional<Photo>(const Listing::Entry&)>;
  using Suits = std::function<bool(const Photo&)>;

  virtual ~Dealer() = default;

  enum class Found {
    all,
    some,   ///< a folder is missing, empty or hangs
    so_far  ///< a search is still finding more
  };
  /// Takes the files as they are now.
  virtual void update(Folders folders, Date today, Found found) = 0;
  /// Whether `next` would repeat a photo, only because a search has not found the others yet.
  virtual bool awaits_search() { return false; }
  virtual const Listing& listing() const = 0;

  // These do what their namesakes in `Album` do.
  virtual std::optional<Photo> next() = 0;
  virtual std::optional<Photo> next_that(const Suits& suits) = 0;
};

std::unique_ptr<Dealer> deal_in_order(const AlbumRequest& request, Dealer::Examine examine);
std::unique_ptr<Dealer> deal_unshown(PictureOrder order, std::shared_ptr<ShownLog> log,
                                     Dealer::Examine examine);

}  // namespace lull::library
