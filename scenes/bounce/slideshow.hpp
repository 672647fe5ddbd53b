// Decides which picture the bouncing badge shows, and until when. A folder's pictures follow one
// another, changing at a wall hit. A single file, a text or Lull's logo never changes.
#pragma once

#include <atomic>
#include <memory>

#include "engine/rules/reflection.hpp"
#include "engine/scene/scene.hpp"
#include "engine/scene/toolbox.hpp"
#include "scenes/bounce/options.hpp"

namespace lull::bounce {

/// A slideshow reads each file once to learn its shape. A copy is cheap, and can work ahead on
/// another thread: all copies share what any of them has measured.
class Slideshow {
 public:
  /// Starts at the tick `start`. When a playlist returns to this scene, `rounds` tells how many
  /// pictures its earlier turns are sure to have shown, and the slideshow skips only those.
  Slideshow(Options options, Seed seed, Vec2 view, Ticks start, Rounds rounds,
            const Toolbox& tools);

  /// Returns the slideshow that another seed would have begun. This one must not have moved on.
  Slideshow with_seed(Seed seed) const;

  /// Stays at the current picture, unless the option `image`, `order` or `animate` has changed.
  void adapt(const Options& options, Vec2 view, Ticks now);

  bool has_folder() const { return has_folder_; }
  /// The path of the current picture. It is empty if the badge is text or Lull's logo.
  const std::string& picture() const { return picture_; }
  Vec2 badge_size() const;
  /// The view's size minus the badge's.
  Vec2 room() const { return view_ - badge_size(); }

  /// `due` is the tick when the picture's time is up, and `next_change` the tick of the first wall
  /// hit from then on. Both return `never` if the picture is not going to change.
  Ticks due() const;
  Ticks next_change(Bouncer bouncer) const;

  /// Lists the folder again. If `skips_fresh_files`, newly written files are left out, as they may
  /// be incomplete. Size is no guide: a file being copied can have its full size from the start.
  void rescan(bool skips_fresh_files);
  /// Whether every picture's size is known, so that predicting a corner hit reads no file.
  bool is_measured() const;
  /// Reads the size of each picture that has not been measured yet.
  void measure_all() const;
  /// Moves to the next picture that can be read.
  void move_on() { show_first_from(next_); }
  /// Sets the shape that was really loaded, since a file may change after it was measured.
  void set_shape(Size shape) { shape_ = shape; }
  void count_from(Ticks now) { start_ = now; }

 private:
  /// One version of one file.
  struct Entry {
    static constexpr Size unreadable{0, 0};

    explicit Entry(PictureFile version) : file(std::move(version)) {}

    PictureFile file;
    // These are atomic because two threads may measure the file at once, with the same result.
    std::atomic<int> width = 0;
    std::atomic<int> height = 0;
    std::atomic<bool> is_measured = false;
  };
  using Entries = std::vector<std::shared_ptr<Entry>>;

  void shuffle_if_asked(Entries& files) const;
  std::size_t place_after_picture(const Entries& files) const;
  void show_first_from(std::size_t index);
  Size shape_of(Entry& entry) const;

  Toolbox tools_;
  Options options_;
  Seed seed_;
  Vec2 view_;
  Ticks start_;
  bool has_folder_ = false;
  std::shared_ptr<const Entries> seen_ = std::make_shared<Entries>();
  std::shared_ptr<const Entries> files_ = seen_;  ///< the entries of `seen_` that may be shown
  std::size_t next_ = 0;
  std::string picture_;
  Size shape_;
};

/// Returns the state just after the next corner hit, or nothing if there is none by the tick
/// `last`. Moves `show` through the changes of picture on the way.
std::optional<Bouncer> next_corner(Bouncer bouncer, Slideshow& show, Ticks last);

}  // namespace lull::bounce
