// The interface through which scenes find the user's pictures. The library decides which files
// count and in what order they come, and a scene decides how they look.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/background.hpp"
#include "engine/core/random.hpp"
#include "engine/draw/resizing.hpp"
#include "engine/scene/video.hpp"

namespace lull {

enum class PictureOrder { shuffle, name, date };

/// A shuffle sorts files by this. `key` is a hash of the file's path within its library.
constexpr std::uint64_t place_in_shuffle(Seed seed, std::uint32_t key) {
  return hash_of(seed, key);
}

/// A picture file as it was when its folder was listed.
struct PictureFile {
  std::string path;
  std::uint64_t stamp = 0;  ///< changes when the file does
  bool is_fresh = false;    ///< it was written within the last few seconds
  std::uint32_t key = 0;    ///< for `place_in_shuffle`
};

struct AlbumRequest {
  std::vector<std::string> from{};  ///< folders and files; none means the user's Pictures folder
  PictureOrder order = PictureOrder::shuffle;
  bool this_day_first = false;  ///< photos from this day in earlier years come before the others
  /// Makes the order repeatable. Without it, a live album goes on where the last one ended.
  std::optional<Seed> seed{};
  bool is_live = false;     ///< if not, the album waits until every file has been found
  int monitor = 0;          ///< each monitor starts at another place in a fixed order
  std::int64_t passed = 0;  ///< how many photos of a fixed order to pass over at the start
  /// If `passed` stands for the earlier turns of a playlist, how many photos a turn has time for.
  std::int64_t photos_in_a_turn = 0;
  bool takes_clips = false;
  bool operator==(const AlbumRequest&) const = default;
};

/// A picture or a clip.
struct Photo {
  std::string path;
  Size size;             ///< when upright
  std::string date{};    ///< when it was taken or else modified, in the user's language
  std::string folder{};  ///< the name of its folder
  std::uint64_t id = 0;
  std::uint64_t stamp = 0;  ///< changes when the file does
  /// While this is held, other albums leave the photo alone, even those of another process.
  std::shared_ptr<void> claim{};
  double seconds = 0;  ///< how long a clip is, in whole ticks

  bool is_clip() const { return seconds > 0; }
};

/// Which pixels of an upright photo to read.
struct Cutout {
  Area part;  ///< in shares of the photo's width and height
  Size size;
  Motion motion{};
};

/// Deals out the photos of some folders, one after another, for ever. Any thread may use it. All
/// but `count` and `is_searching` may wait for the disk.
class Album {
 public:
  virtual ~Album() = default;

  /// How many files have been found so far.
  virtual std::int64_t count() const = 0;
  virtual bool is_searching() const = 0;

  /// Returns nothing if no file can be read.
  virtual std::optional<Photo> next() = 0;
  /// Like `next`, but only if a photo that `suits` is due soon.
  virtual std::optional<Photo> next_that(const std::function<bool(const Photo&)>& suits) = 0;

  /// Returns the pixels within a transparent border, as in `Sprite::bordered`.
  /// If the file can't be read, this warns the user, returns nothing, and passes over it for a
  /// while.
  virtual std::optional<Bitmap> read(const Photo& photo, const Cutout& cutout) = 0;
  /// Starts a clip, and waits for its first frame. It fails as `read` does, and then returns null.
  virtual std::unique_ptr<Video> play(const Photo& clip, const VideoRequest& request) = 0;
  /// Only photos that were really on screen count for a shuffle that goes on across starts.
  virtual void note_shown(const Photo& photo) = 0;
};

/// Implementations must be thread-safe.
class PictureLibrary {
 public:
  virtual ~PictureLibrary() = default;

  /// Does not wait for the disk. The search for files runs in `background`.
  virtual std::shared_ptr<Album> open(const AlbumRequest& request, Background& background) = 0;

  /// Lists all the pictures in a folder and its subfolders, however long that takes. Returns
  /// nothing if the path is not a folder. A shuffle is left to the caller, who has the seed.
  virtual std::optional<std::vector<PictureFile>> list(const std::string& folder,
                                                       PictureOrder order) = 0;
};

}  // namespace lull
