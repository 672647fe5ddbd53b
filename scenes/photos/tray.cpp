#include "scenes/photos/tray.hpp"

#include "engine/core/math.hpp"

namespace lull::photos {
namespace {

/// How many spreads the user can step back.
constexpr std::size_t most_kept = 100;

}  // namespace

Spread pick_spread(Album& album, std::optional<Size> screen_for_pairs) {
  std::optional<Photo> first = album.next();
  if (!first) return {.is_searching = album.is_searching()};
  const auto suits = [&](const Photo& photo) {
    return screen_for_pairs && !photo.is_clip() && suits_a_pair(photo.size, *screen_for_pairs);
  };
  Spread spread{{std::move(*first)}};
  spread.repeats = spread.clip() != nullptr && album.count() == 1 && !album.is_searching();
  if (!suits(spread.photos[0])) return spread;
  if (std::optional<Photo> second = album.next_that(suits))
    spread.photos.push_back(std::move(*second));
  return spread;
}

void Tray::add(Spread spread, double repeat_s) {
  const Photo* const playing = at_ + 1 == spreads_.size() ? spreads_[at_].clip() : nullptr;
  const Photo* const clip = spread.clip();
  if (playing != nullptr && clip != nullptr && clip->path == playing->path &&
      clip->stamp == playing->stamp && repeat_s > 0) {
    spreads_[at_].repeats = true;
    spreads_[at_].plays += ceil_to_int(repeat_s / clip->seconds);
    return;
  }
  spread.number = ++numbers_;
  spreads_.push_back(std::move(spread));
}

void Tray::go_on() {
  if (ahead(0) == nullptr) return;
  std::vector<Photo>& photos = spreads_[at_].photos;
  for (Photo& photo : photos) photo.claim.reset();
  spreads_[at_].plays = 1;
  if (photos.empty()) {
    spreads_.erase(spreads_.begin() + static_cast<std::ptrdiff_t>(at_));
  } else if (at_ == most_kept) {
    spreads_.pop_front();
  } else {
    ++at_;
  }
}

void Tray::go_back() {
  if (at_ > 0) --at_;
}

void Tray::remove(const std::string& path) {
  for (std::size_t i = spreads_.size(); i-- > 0;) {
    std::vector<Photo>& photos = spreads_[i].photos;
    const auto found = std::ranges::find(photos, path, &Photo::path);
    if (found == photos.end()) continue;
    if (removed_.size() == most_kept) removed_.pop_front();
    removed_.emplace_back(*found).claim.reset();
    photos.erase(found);
    spreads_[i].number = ++numbers_;
    if (!photos.empty()) continue;
    spreads_.erase(spreads_.begin() + static_cast<std::ptrdiff_t>(i));
    if (i < at_) --at_;
  }
}

void Tray::put_back(const std::string& path) {
  const auto found = std::ranges::find(removed_, path, &Photo::path);
  if (found == removed_.end()) return;
  spreads_.insert(spreads_.begin() + static_cast<std::ptrdiff_t>(at_),
                  {.photos = {*found}, .number = ++numbers_});
}

void Tray::part_pairs(std::optional<Size> screen_for_pairs) {
  for (std::size_t i = spreads_.size(); i-- > 0;) {
    Spread& spread = spreads_[i];
    if (spread.photos.size() < 2 ||
        (screen_for_pairs && suits_a_pair(spread.photos[0].size, *screen_for_pairs)))
      continue;
    Spread second{.photos = {std::move(spread.photos.back())}, .number = ++numbers_};
    spread.photos.pop_back();
    spread.number = ++numbers_;
    spreads_.insert(spreads_.begin() + static_cast<std::ptrdiff_t>(i + 1), std::move(second));
    if (i < at_) ++at_;
  }
}

}  // namespace lull::photos
