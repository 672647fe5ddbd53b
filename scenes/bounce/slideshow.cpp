#include "scenes/bounce/slideshow.hpp"

#include <numbers>
#include <utility>

#include "engine/core/text.hpp"
#include "scenes/bounce/badge.hpp"

namespace lull::bounce {
namespace {

Bouncer at_tick(Bouncer bouncer, Ticks tick) {
  bouncer.run_to(tick, [](Ticks /*tick*/, bool /*is_corner*/) { return true; });
  return bouncer;
}

}  // namespace

Slideshow::Slideshow(Options options, Vec2 view, Ticks start, Rounds rounds, Art& art)
    : art_(&art), options_(std::move(options)), view_(view), start_(start) {
  look_again(false);
  // Whatever its direction, the badge meets a wall within this time.
  const double longest_wait_s = std::max(view.x, view.y) * std::numbers::sqrt2 / options_.speed;
  const Ticks shown_in_a_turn =
      rounds.turn_length / to_ticks(options_.image_every_s + longest_wait_s);
  show_first_from(static_cast<std::size_t>(rounds.before * std::max<Ticks>(1, shown_in_a_turn)));
}

void Slideshow::adapt(const Options& options, Vec2 view, Ticks now) {
  // An animation's box holds all its frames, and so is not that of its first.
  if (options.image != options_.image || options.animate != options_.animate) {
    *this = Slideshow(options, view, now, {}, *art_);
    return;
  }
  options_ = options;
  view_ = view;
}

Vec2 Slideshow::badge_size() const { return badge_size_in(view_, options_.size, shape_); }

/// An image that is missing may be a folder that is yet to come.
Ticks Slideshow::due() const {
  const bool is_settled = options_.image.empty() || picture_ == options_.image;
  return is_settled ? never : start_ + to_ticks(options_.image_every_s);
}

Ticks Slideshow::next_change(Bouncer bouncer) const {
  if (due() == never) return never;
  const Ticks before = std::max(due() - 1, bouncer.ticks);
  bouncer = at_tick(bouncer, before);
  const Ticks hit = std::min(bouncer.x.wall_ticks(before).next, bouncer.y.wall_ticks(before).next);
  return hit == never ? before + 1 : hit;
}

void Slideshow::look_again(bool wary) {
  if (options_.image.empty()) return;
  const auto listed = art_->pictures_in(options_.image);
  has_folder_ = listed.has_value();
  files_.clear();
  const std::set<Version> seen_before = std::exchange(seen_, {});
  for (const PictureFile& file : listed.value_or(std::vector<PictureFile>{{options_.image}})) {
    const Version& version = *seen_.emplace(file.path, file.stamp).first;
    if (!wary || !file.is_fresh || seen_before.contains(version)) files_.push_back(file);
  }
  std::erase_if(shapes_,
                [&](const auto& known) { return !has_folder_ || !seen_.contains(known.first); });
  next_ =
      std::ranges::upper_bound(files_, picture_, comes_before, &PictureFile::path) - files_.begin();
}

void Slideshow::measure_all() {
  for (const PictureFile& file : files_) shape_of(file);
}

void Slideshow::move_on() { show_first_from(next_); }

void Slideshow::show_first_from(std::size_t index) {
  for (std::size_t tried = 0; tried < files_.size(); ++tried) {
    next_ = (index + tried) % files_.size();
    const PictureFile& file = files_[next_++];
    if (const auto& shape = shape_of(file)) {
      picture_ = file.path;
      shape_ = *shape;
      return;
    }
  }
  if (!std::exchange(picture_, {}).empty() || shape_.width == 0)
    shape_ = Badge(options_, "", *art_).shape();
}

const std::optional<Size>& Slideshow::shape_of(const PictureFile& file) {
  const auto [entry, is_new] = shapes_.try_emplace({file.path, file.stamp});
  const auto picture = is_new ? art_->image({file.path, options_.animate}) : nullptr;
  if (picture) entry->second = picture->size;
  return entry->second;
}

std::optional<Bouncer> next_corner(Bouncer bouncer, Slideshow& show, Ticks last) {
  while (bouncer.ticks < last) {
    const Ticks change = show.next_change(bouncer);
    const auto corner = lull::next_corner(bouncer, std::min(change, last));
    if (!corner && change > last) break;
    bouncer = corner ? *corner : at_tick(bouncer, change);
    if (bouncer.ticks == change) {
      show.move_on();
      show.count_from(change);
      bouncer.set_room(show.room());
    }
    if (corner) return bouncer;
  }
  return std::nullopt;
}

}  // namespace lull::bounce
