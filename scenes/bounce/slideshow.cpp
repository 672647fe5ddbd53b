#include "scenes/bounce/slideshow.hpp"

#include <numbers>
#include <unordered_map>
#include <utility>

#include "scenes/bounce/badge.hpp"

namespace lull::bounce {
namespace {

Bouncer at_tick(Bouncer bouncer, Ticks tick) {
  bouncer.run_to(tick, [](Ticks /*tick*/, bool /*is_corner*/) { return true; });
  return bouncer;
}

}  // namespace

Slideshow::Slideshow(Options options, Seed seed, Vec2 view, Ticks start, Rounds rounds,
                     const Toolbox& tools)
    : tools_(tools), options_(std::move(options)), seed_(seed), view_(view), start_(start) {
  rescan(false);
  // Whatever its direction, the badge meets a wall within this time.
  const double longest_wait_s = std::max(view.x, view.y) * std::numbers::sqrt2 / options_.speed;
  const Ticks shown_in_a_turn =
      rounds.turn_length / to_ticks(options_.image_every_s + longest_wait_s);
  show_first_from(static_cast<std::size_t>(rounds.before * std::max<Ticks>(1, shown_in_a_turn)));
}

Slideshow Slideshow::with_seed(Seed seed) const {
  Slideshow other = *this;
  other.seed_ = seed;
  if (options_.order != PictureOrder::shuffle) return other;
  Entries files = *files_;
  other.shuffle_if_asked(files);
  other.files_ = std::make_shared<Entries>(std::move(files));
  other.show_first_from(0);
  return other;
}

void Slideshow::adapt(const Options& options, Vec2 view, Ticks now) {
  // An animation's size covers all its frames, so changing `animate` means measuring again.
  if (options.image != options_.image || options.order != options_.order ||
      options.animate != options_.animate) {
    *this = Slideshow(options, seed_, view, now, {}, tools_);
    return;
  }
  options_ = options;
  view_ = view;
}

Vec2 Slideshow::badge_size() const { return badge_size_in(view_, options_.size, shape_); }

/// A missing image is tried again when due, since it may be a folder that has yet to appear.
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

void Slideshow::rescan(bool skips_fresh_files) {
  if (options_.image.empty()) return;
  const auto listed = tools_.library->list(options_.image, options_.order);
  has_folder_ = listed.has_value();
  std::unordered_map<std::string_view, std::shared_ptr<Entry>> known;
  // Only a folder's files have a stamp that reveals changes, so a single file is always read again.
  for (const auto& entry : has_folder_ ? *seen_ : Entries()) known[entry->file.path] = entry;
  Entries seen;
  Entries files;
  for (const PictureFile& file : listed.value_or(std::vector<PictureFile>{{options_.image}})) {
    const auto old = known.find(file.path);
    const bool is_unchanged = old != known.end() && old->second->file.stamp == file.stamp;
    seen.push_back(is_unchanged ? old->second : std::make_shared<Entry>(file));
    if (!skips_fresh_files || !file.is_fresh || is_unchanged) files.push_back(seen.back());
  }
  shuffle_if_asked(files);
  next_ = place_after_picture(files);
  seen_ = std::make_shared<Entries>(std::move(seen));
  files_ = std::make_shared<Entries>(std::move(files));
}

bool Slideshow::is_measured() const {
  return std::ranges::all_of(*files_, [](const auto& entry) { return entry->is_measured.load(); });
}

void Slideshow::measure_all() const {
  for (const auto& entry : *files_) {
    stop_if_cancelled();
    shape_of(*entry);
  }
}

void Slideshow::shuffle_if_asked(Entries& files) const {
  if (options_.order != PictureOrder::shuffle) return;
  std::ranges::sort(files, {}, [&](const auto& entry) {
    return std::pair(place_in_shuffle(seed_, entry->file.key), std::string_view(entry->file.path));
  });
}

/// Where to go on in a new listing: after the current picture or, if that has gone, after the
/// nearest one before it that is still there.
std::size_t Slideshow::place_after_picture(const Entries& files) const {
  std::unordered_map<std::string_view, std::size_t> places;
  for (std::size_t i = 0; i < files.size(); ++i) places[files[i]->file.path] = i;
  for (std::size_t i = picture_.empty() ? 0 : next_; i-- > 0;) {
    const auto found = places.find((*files_)[i]->file.path);
    if (found != places.end()) return found->second + 1;
  }
  return 0;
}

void Slideshow::show_first_from(std::size_t index) {
  const Entries& files = *files_;
  for (std::size_t tried = 0; tried < files.size(); ++tried) {
    next_ = (index + tried) % files.size();
    Entry& entry = *files[next_++];
    if (const Size shape = shape_of(entry); shape != Entry::unreadable) {
      picture_ = entry.file.path;
      shape_ = shape;
      return;
    }
  }
  const bool had_picture = !picture_.empty();
  picture_.clear();
  if (had_picture || shape_.width == 0) shape_ = Badge(options_, "", tools_).shape();
}

Size Slideshow::shape_of(Entry& entry) const {
  if (!entry.is_measured) {
    const Size shape = tools_.pictures->image_size({entry.file.path, options_.animate})
                           .value_or(Entry::unreadable);
    entry.width = shape.width;
    entry.height = shape.height;
    entry.is_measured = true;
  }
  return {entry.width, entry.height};
}

std::optional<Bouncer> next_corner(Bouncer bouncer, Slideshow& show, Ticks last) {
  while (bouncer.ticks < last) {
    stop_if_cancelled();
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
