// Which picture the badge is, and until when. Those of a folder take turns, and change at a wall
// hit. One file, the text or the mark is a show that never moves on.
#pragma once

#include <atomic>
#include <memory>

#include "engine/rules/reflection.hpp"
#include "engine/scene/scene.hpp"
#include "engine/scene/toolbox.hpp"
#include "scenes/bounce/options.hpp"

namespace lull::bounce {

/// It reads files to learn their shapes, each once. A copy is cheap, and can work ahead on another
/// thread: all copies share what any of them has measured.
class Slideshow {
 public:
  /// Begins at the tick `start`, and no later in the folder than the round before can have come.
  Slideshow(Options options, Vec2 view, Ticks start, Rounds rounds, const Toolbox& tools);

  /// Keeps its place, unless the options name another image.
  void adapt(const Options& options, Vec2 view, Ticks now);

  bool has_folder() const { return has_folder_; }
  /// Empty for the text or the mark.
  const std::string& picture() const { return picture_; }
  Vec2 badge_size() const;
  /// The view's size less the badge's.
  Vec2 room() const { return view_ - badge_size(); }

  /// The tick at which the picture will have had its time, and that of the first hit from then on.
  Ticks due() const;
  Ticks next_change(Bouncer bouncer) const;

  /// Takes in the files that have come, gone or changed. One that is `wary` leaves out those that
  /// may still be growing, since a copy can have its full size from the start.
  void rescan(bool wary);
  /// Whether it knows every picture's shape, so that a forecast need read no file.
  bool is_measured() const;
  /// Reads the shapes that it does not know yet.
  void measure_all() const;
  /// To the next that can be read.
  void move_on();
  /// What was really drawn counts, since a file may change after it was measured.
  void set_shape(Size shape) { shape_ = shape; }
  void count_from(Ticks now) { start_ = now; }

 private:
  /// One version of one file.
  struct Entry {
    static constexpr Size unreadable{0, 0};

    explicit Entry(PictureFile version) : file(std::move(version)) {}

    PictureFile file;
    // Two threads may measure it at once, and find the same.
    std::atomic<int> width = 0;
    std::atomic<int> height = 0;
    std::atomic<bool> is_measured = false;
  };
  using Entries = std::vector<std::shared_ptr<Entry>>;  ///< in the order of their names

  void show_first_from(std::size_t index);
  Size shape_of(Entry& entry) const;

  Toolbox tools_;
  Options options_;
  Vec2 view_;
  Ticks start_;
  bool has_folder_ = false;
  std::shared_ptr<const Entries> seen_ = std::make_shared<Entries>();
  std::shared_ptr<const Entries> files_ = seen_;  ///< those of them that take turns
  std::size_t next_ = 0;
  std::string picture_;
  Size shape_;
};

/// The state just after the next corner hit, if one comes by the tick `last`. The show goes along.
std::optional<Bouncer> next_corner(Bouncer bouncer, Slideshow& show, Ticks last);

}  // namespace lull::bounce
