#include "app/art/library/album.hpp"

#include <unordered_map>

#include "app/art/library/hidden.hpp"
#include "app/art/video/video.hpp"
#include "app/base/progress.hpp"
#include "app/os/locale.hpp"
#include "engine/core/unicode.hpp"

namespace lull::library {
namespace {

using namespace std::chrono_literals;

/// A search that has found nothing more for this long is taken to hang.
constexpr Nanos longest_hope = 20s;

/// Something that failed, and is left alone for a time that doubles with each failure.
class Rest {
 public:
  void extend(Nanos least) {
    length_ = std::min<Nanos>(std::max(least, 2 * length_), 10min);
    end_ = steady_now() + length_;
  }
  bool is_over() const { return steady_now() >= end_; }

 private:
  Nanos length_{};
  Nanos end_{};
};

/// It leaves the photos' disks to helpers and searches, so a disk that hangs can't hold it up.
class RealAlbum final : public Album, public std::enable_shared_from_this<RealAlbum> {
 public:
  explicit RealAlbum(AlbumParts parts) : parts_(std::move(parts)) {}

  std::int64_t count() const override { return count_; }
  bool is_searching() const override { return is_searching_; }

  std::optional<Photo> next() override {
    const std::lock_guard lock(mutex_);
    // Without a codec, every photo of a large library may fail. The screen should say so meanwhile.
    constexpr int failures_before_a_notice = 20;
    if (parts_.request.is_live && !has_read_any_ && failed_reads_ >= failures_before_a_notice) {
      failed_reads_ = 0;
      return std::nullopt;
    }
    for (;;) {
      try {
        refresh();
        const auto has_new_photos = [&] {
          if (dealer_->awaits_search()) update_dealer();
          return !dealer_->awaits_search();
        };
        wait_until(has_new_photos, 2s, 100ms);
        return dealer_->next();
      } catch (const BadPicture&) {
        continue;  // a folder is being left alone now, and so may be others on its disk
      }
    }
  }

  std::optional<Photo> next_that(const Dealer::Suits& suits) override try {
    const std::lock_guard lock(mutex_);
    return dealer_->next_that(suits);
  } catch (const BadPicture&) {
    return std::nullopt;
  }

  std::optional<Bitmap> read(const Photo& photo, const Cutout& cutout) override try {
    if (Hidden(parts_.hidden).contains(to_path(photo.path), photo.stamp)) return std::nullopt;
    Bitmap pixels = parts_.reader.cut_out(photo.path, cutout);
    has_read_any_ = true;
    return pixels;
  } catch (const BadPicture& error) {
    note_failed_read(photo.id, photo.path, error);
    return std::nullopt;
  }

  std::unique_ptr<Video> play(const Photo& clip, const VideoRequest& request) override try {
    if (Hidden(parts_.hidden).contains(to_path(clip.path), clip.stamp)) return nullptr;
    const auto report = [album = shared_from_this(), id = clip.id,
                         path = clip.path](const std::string& reason) {
      album->note_failed_read(id, path, BadPicture::of(BadPicture::Cause::content, path, reason));
    };
    std::unique_ptr<Video> video =
        video::open_video(parts_.reader.clip(clip.path), request, report);
    if (video->has_failed()) return nullptr;
    has_read_any_ = true;
    return video;
  } catch (const BadPicture& error) {
    note_failed_read(clip.id, clip.path, error);
    return nullptr;
  }

  void note_shown(const Photo& photo) override {
    if (goes_on_across_starts_) parts_.log->add(photo.id);
  }

 private:
  /// How long a photo may be held up by a search, from when that began.
  Nanos patience() const {
    if (hidden_) return 100ms;  // this is not the first
    if (parts_.log && parts_.request.order == PictureOrder::shuffle) return 200ms;
    // A seed can only give the same first photo once every file is known.
    return parts_.request.order == PictureOrder::shuffle ? 2s : 400ms;
  }

  void refresh() {
    const Hidden hidden(parts_.hidden);
    if (hidden_ && !parts_.request.is_live) {
      hidden_ = hidden;
      return;
    }
    for (const auto& source : parts_.sources) source->refresh(hidden, *parts_.background);
    for (const auto& source : parts_.sources) {
      const Nanos left = source->state().search_began + patience() - steady_now();
      wait_until([&] { return !source->is_searching(); }, left, 1ms);
    }
    // A single large folder gives nothing until all of it has been listed.
    const auto has_some = [](const auto& source) { return !source->state().folders.empty(); };
    wait_until(
        [&] {
          return std::ranges::any_of(parts_.sources, has_some) ||
                 std::ranges::none_of(parts_.sources, &Source::is_searching);
        },
        1s, 5ms);
    stop_if_cancelled();
    stop_if_interrupted();
    hidden_ = hidden;
    update_dealer();
  }

  void update_dealer() {
    using Found = Dealer::Found;
    Folders folders;
    Found found = Found::all;
    for (const auto& source : parts_.sources) {
      const Source::State state = source->state();
      folders.insert(folders.end(), state.folders.begin(), state.folders.end());
      if (!state.is_complete || state.folders.empty()) found = std::max(found, Found::some);
      if (!state.is_complete && steady_now() < state.last_progress + longest_hope)
        found = Found::so_far;
      if (state.is_missing && !parts_.request.from.empty())
        parts_.warnings.add(
            formatted("can't read {}; Lull keeps looking for it", shown(to_path(source->root()))));
    }
    choose_dealer(folders);
    const Date today = date_of(os::local_time(std::time(nullptr))) / 1'000'000 * 1'000'000;
    dealer_->update(std::move(folders), parts_.request.this_day_first ? today : 0, found);
    count_ = static_cast<std::int64_t>(dealer_->listing().size());
    is_searching_ = found == Found::so_far;
  }

  /// A few pages in order, such as a menu, start at the first. A library goes on where it was.
  void choose_dealer(const Folders& folders) {
    constexpr std::size_t most_pages = 100;
    if (goes_on_across_starts_) return;
    const AlbumRequest& request = parts_.request;
    const auto examine = [this](const Listing::Entry& entry) { return photo_of(entry); };
    if (parts_.log && (request.order == PictureOrder::shuffle || files_in(folders) > most_pages)) {
      dealer_ = deal_unshown(request.order, parts_.log, examine);
      goes_on_across_starts_ = true;
    }
    if (!dealer_) dealer_ = deal_in_order(request, examine);
  }

  /// Throws BadPicture if the file's disk does not answer.
  std::optional<Photo> photo_of(const Listing::Entry& entry) {
    stop_if_cancelled();
    const std::uint64_t id = entry.id();
    if (is_resting(id) || is_resting(hash_text(entry.folder->path))) return std::nullopt;
    const std::string path = entry.path();
    try {
      const ImageFacts facts = facts_of(id, path);
      if (hidden_.value().contains(to_path(path), facts.stamp)) return std::nullopt;
      return Photo{path,
                   facts.size,
                   os::date_with_year(day_of(facts.date)),
                   to_utf8(to_utf32(to_text(to_path(entry.folder->path).filename()))),
                   id,
                   facts.stamp,
                   nullptr,
                   facts.seconds};
    } catch (const BadPicture& error) {
      note_failure(id, path, error);
      if (error.cause == BadPicture::Cause::disk) throw;
      return std::nullopt;
    }
  }

  /// An offline run may jump over many rounds, and takes it that files don't change meanwhile.
  ImageFacts facts_of(std::uint64_t id, const std::string& path) {
    if (parts_.request.is_live) return parts_.reader.facts(path);
    const auto known = facts_.find(id);
    return known != facts_.end() ? known->second : facts_[id] = parts_.reader.facts(path);
  }

  bool is_resting(std::uint64_t key) const {
    const auto found = failures_.find(key);
    return found != failures_.end() && !(parts_.request.is_live && found->second.is_over());
  }

  void note_failed_read(std::uint64_t id, const std::string& path, const BadPicture& error) {
    const std::lock_guard lock(mutex_);
    ++failed_reads_;
    note_failure(id, path, error);
  }

  void note_failure(std::uint64_t id, const std::string& path, const BadPicture& error) {
    // A library that is always being filled must not make this grow without end.
    if (failures_.size() > 2 * dealer_->listing().size() + 100)
      std::erase_if(failures_, [](const auto& failure) { return failure.second.is_over(); });
    failures_[id].extend(1s);
    if (error.cause != BadPicture::Cause::gone) parts_.warn_of(error);
    if (error.cause != BadPicture::Cause::disk) return;
    failures_[hash_text(to_text(to_path(path).parent_path()))].extend(2min);
    for (const auto& source : parts_.sources) {
      if (path_within(to_path(path), to_path(source->root()))) source->distrust();
    }
  }

  AlbumParts parts_;
  std::atomic<std::int64_t> count_ = 0;
  std::atomic<bool> is_searching_ = true;
  std::atomic<bool> has_read_any_ = false;
  std::atomic<bool> goes_on_across_starts_ = false;
  std::mutex mutex_;  ///< for the rest
  std::unique_ptr<Dealer> dealer_;
  std::optional<Hidden> hidden_;  ///< as of the last refresh
  int failed_reads_ = 0;
  /// By a file's id, or by the hash of a folder's path.
  std::unordered_map<std::uint64_t, Rest> failures_;
  std::unordered_map<std::uint64_t, ImageFacts> facts_;
};

}  // namespace

std::shared_ptr<Album> open_album(AlbumParts parts) {
  return std::make_shared<RealAlbum>(std::move(parts));
}

}  // namespace lull::library
