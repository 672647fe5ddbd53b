#include "app/art/library/dealer.hpp"

#include <map>
#include <set>
#include <utility>

#include "app/art/library/names.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"

namespace lull::library {
namespace {

/// How far to look for the second photo of a pair. An order by name or date is kept exactly.
int partners_to_try(PictureOrder order) { return order == PictureOrder::shuffle ? 16 : 1; }

/// Spreads monitors evenly over a listing, however many there are: 0, 1/2, 1/4, 3/4 and so on.
double share_for(int monitor) {
  return monitor == 0 ? 0 : (monitor % 2 + share_for(monitor / 2)) / 2;
}

class InOrder final : public Dealer {
 public:
  InOrder(AlbumRequest request, Examine examine)
      : request_(std::move(request)), examine_(std::move(examine)) {}

  void update(Folders folders, Date today, Found /*found*/) override {
    Sorting sorting{request_.order, request_.seed.value_or(0), today};
    if (folders == listing_.folders() && sorting == listing_.sorting()) return;
    const bool is_new_day = today != listing_.sorting().today;
    const std::size_t known = is_new_day ? 0 : listing_.anniversaries();
    listing_ = {};  // so that two are not in memory at once
    listing_ = {std::move(folders), std::move(sorting)};
    if (last_) {
      next_ = listing_.index_after(*last_);
      if (listing_.anniversaries() <= known) return;
      if (!to_go_back_to_) to_go_back_to_ = last_;
      next_ = start_among(listing_.anniversaries());
    } else if (const std::size_t size = listing_.size(); size > 0) {
      next_ = after_passed(start_among(size));
    }
  }

  const Listing& listing() const override { return listing_; }

  std::optional<Photo> next() override {
    for (std::size_t left = listing_.size() + taken_early_.size(); left > 0 && listing_.size() > 0;
         --left) {
      if (to_go_back_to_ && next_ >= listing_.anniversaries())
        next_ = std::max(next_, listing_.index_after(*std::exchange(to_go_back_to_, {})));
      next_ %= listing_.size();
      last_ = listing_[next_++];
      if (taken_early_.erase(last_->id()) > 0) continue;
      if (auto photo = examine_(*last_)) return photo;
    }
    return std::nullopt;
  }

  std::optional<Photo> next_that(const Suits& suits) override {
    int tries = partners_to_try(request_.order);
    for (std::size_t i = next_; i < listing_.size() && tries > 0; ++i) {
      auto photo = taken_early_.contains(listing_[i].id()) ? std::nullopt : examine_(listing_[i]);
      if (!photo) continue;
      --tries;
      if (!suits(*photo)) continue;
      taken_early_.insert(photo->id);
      return photo;
    }
    return std::nullopt;
  }

 private:
  /// Nobody knows how much of an earlier turn a clip took. So each counts as a whole turn, and none
  /// is passed over or always cut off.
  std::size_t after_passed(std::size_t index) const {
    const std::size_t size = listing_.size();
    if (request_.passed == 0 || request_.photos_in_a_turn == 0 || !request_.takes_clips)
      return (index + static_cast<std::size_t>(request_.passed)) % size;
    std::vector<bool> is_clip(size);
    for (std::size_t i = 0; i < size; ++i)
      is_clip[i] = has_clip_extension(listing_[i].folder->name_of(listing_[i].file));
    for (std::int64_t turns = request_.passed / request_.photos_in_a_turn; turns > 0; --turns) {
      std::int64_t left = is_clip[index] ? 1 : request_.photos_in_a_turn;
      do {
        index = (index + 1) % size;
      } while (--left > 0 && !is_clip[index]);
    }
    return index;
  }

  std::size_t start_among(std::size_t count) const {
    return static_cast<std::size_t>(share_for(request_.monitor) * static_cast<double>(count));
  }

  AlbumRequest request_;
  Examine examine_;
  Listing listing_;
  std::size_t next_ = 0;
  std::optional<Listing::Entry> last_;
  std::optional<Listing::Entry> to_go_back_to_;  ///< once the photos of a new day have been shown
  std::set<std::uint64_t> taken_early_;
};

/// A photo is claimed from when it is dealt until it has left the screen, and is in the log from
/// when it comes on screen. So one that was only made ready when the saver ended is still to come.
class Unshown final : public Dealer {
 public:
  Unshown(PictureOrder order, std::shared_ptr<ShownLog> log, Examine examine)
      : order_(order), log_(std::move(log)), examine_(std::move(examine)) {}

  void update(Folders folders, Date today, Found found) override {
    found_ = found;
    ShownLog::Round round = log_->catch_up();
    round_ = round.number;
    if (order_ != PictureOrder::shuffle) round.lately.clear();
    Sorting sorting{order_, hash_of(seed_, round.number), today, std::move(round.lately)};
    if (folders == listing_.folders() && sorting == listing_.sorting()) return;
    listing_ = {};
    listing_ = {std::move(folders), std::move(sorting)};
    first_unshown_ = 0;
  }

  const Listing& listing() const override { return listing_; }

  bool awaits_search() override {
    pass_shown_photos();
    return found_ == Found::so_far && first_unshown_ == listing_.size() && first_unshown_ > 0;
  }

  std::optional<Photo> next() override {
    const auto any = [](const Photo& /*photo*/) { return true; };
    last_id_ = 0;
    if (auto photo = take(any, 1, Claims::none)) return photo;
    if (auto photo = found_ == Found::so_far ? any_other_photo() : std::nullopt) return photo;
    // Another monitor may have just begun the next round.
    if (log_->catch_up().number == round_ && has_any_shown()) begin_round();
    update(listing_.folders(), listing_.sorting().today, found_);
    // There may be no more photos than the screens hold.
    for (const Claims claims : {Claims::none, Claims::own, Claims::any}) {
      if (auto photo = take(any, 1, claims)) return photo;
    }
    return std::nullopt;
  }

  std::optional<Photo> next_that(const Suits& suits) override {
    return take(suits, partners_to_try(order_), shares_own_claims_ ? Claims::own : Claims::none);
  }

 private:
  /// Whose claims on a photo do not stop it from being dealt.
  enum class Claims { none, own, any };

  bool has_any_shown() const {
    for (std::size_t i = 0; i < listing_.size(); ++i) {
      if (log_->contains(listing_[i].id())) return true;
    }
    return false;
  }

  /// The photos of a folder that is away for now stay in the log.
  void begin_round() {
    std::vector<std::uint64_t> ids;
    for (std::size_t i = 0; found_ != Found::all && i < listing_.size(); ++i)
      ids.push_back(listing_[i].id());
    std::ranges::sort(ids);
    log_->begin_round(ids);
  }

  /// Fills in for photos that are yet to be found, and leaves the round as it is.
  std::optional<Photo> any_other_photo() {
    for (std::size_t left = listing_.size(); left > 0; --left) {
      if (auto photo = examine_(listing_[stand_ins_++ % listing_.size()])) return photo;
    }
    return std::nullopt;
  }

  void pass_shown_photos() {
    while (first_unshown_ < listing_.size() && log_->contains(listing_[first_unshown_].id()))
      ++first_unshown_;
  }

  std::optional<Photo> take(const Suits& suits, int tries, Claims allowed) {
    std::erase_if(own_claims_, [](const auto& claim) { return claim.second.expired(); });
    pass_shown_photos();
    for (std::size_t i = first_unshown_; i < listing_.size() && tries > 0; ++i) {
      const std::uint64_t id = listing_[i].id();
      if (log_->contains(id) || id == last_id_) continue;
      std::optional<Photo> photo = examine_(listing_[i]);
      if (!photo) continue;
      if (!suits(*photo)) {
        --tries;
        continue;
      }
      photo->claim = os::try_passing_lock(formatted("photo-{:016x}", id));
      if (!photo->claim && allowed != Claims::none && own_claims_.contains(id))
        photo->claim = own_claims_[id].lock();
      if (!photo->claim && allowed != Claims::any) continue;
      own_claims_[id] = photo->claim;
      shares_own_claims_ = allowed != Claims::none;
      last_id_ = id;
      return photo;
    }
    return std::nullopt;
  }

  PictureOrder order_;
  std::shared_ptr<ShownLog> log_;
  Examine examine_;
  Seed seed_ = os::random_number();
  Listing listing_;
  Found found_ = Found::so_far;
  std::uint64_t round_ = 0;
  std::size_t stand_ins_ = 0;
  std::size_t first_unshown_ = 0;
  std::map<std::uint64_t, std::weak_ptr<void>> own_claims_;
  bool shares_own_claims_ = false;  ///< the last photo dealt may still be on screen
  std::uint64_t last_id_ = 0;       ///< which must not become its own partner
};

}  // namespace

std::unique_ptr<Dealer> deal_in_order(const AlbumRequest& request, Dealer::Examine examine) {
  return std::make_unique<InOrder>(request, std::move(examine));
}

std::unique_ptr<Dealer> deal_unshown(PictureOrder order, std::shared_ptr<ShownLog> log,
                                     Dealer::Examine examine) {
  return std::make_unique<Unshown>(order, std::move(log), std::move(examine));
}

}  // namespace lull::library
