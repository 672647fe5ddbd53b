#include "app/art/library/album.hpp"

#include <unordered_map>

#include "app/art/library/hidden.hpp"
#include "app/base/progress.hpp"
#include "app/os/locale.hpp"
#include "engine/core/unicode.hpp"

namespace lull::library {
namespace {

using namespace std::chrono_literals;

/// A search that has found nothing after this long is taken to hang.
constexpr Nanos longest_hope = 20s;

class RealAlbum final : public Album {
 public:
  explicit RealAlbum(AlbumParts parts) : parts_(std::move(parts)) {
    const auto examine = [this](const Listing::Entry& entry) { return photo_of(entry); };
    dealer_ =
        parts_.log ? deal_unshown(parts_.log, examine) : deal_in_order(parts_.request, examine);
  }

  std::int64_t count() const override { return count_; }
  bool is_searching() const override { return is_searching_; }

  std::optional<Photo> next() override {
    const std::lock_guard lock(mutex_);
    for (;;) {
      try {
        refresh();
        return dealer_->next();
      } catch (const BadPicture&) {
        continue;  // its source has been given up, or the file is known to be unreadable now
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
    if (Hidden(parts_.hidden).contains(to_path(photo.path))) return std::nullopt;
    return parts_.reader.cut_out(photo.path, cutout);
  } catch (const BadPicture& error) {
    const std::lock_guard lock(mutex_);
    note_failure(photo.id, photo.path, error);
    return std::nullopt;
  }

  void note_shown(const Photo& photo) override {
    if (parts_.log) parts_.log->add(photo.id);
  }

 private:
  /// How long a photo may be held up by a search, from when that began.
  Nanos patience() const {
    if (has_refreshed_) return 100ms;
    if (parts_.log) return 300ms;
    // A seed can only give the same first photo once every file is known.
    return parts_.request.order == PictureOrder::shuffle ? 2s : 500ms;
  }

  void refresh() {
    if (has_refreshed_ && !parts_.request.is_live) return;
    for (const auto& source : parts_.sources) source->refresh(*parts_.background);
    for (const auto& source : parts_.sources) {
      const Nanos left = source->state().search_began + patience() - steady_now();
      wait_until([&] { return !source->is_searching(); }, left, 2ms);
    }
    stop_if_cancelled();
    stop_if_interrupted();

    Folders folders;
    bool has_all = true;
    bool is_searching = false;
    for (const auto& source : parts_.sources) {
      const Source::State state = source->state();
      folders.insert(folders.end(), state.folders.begin(), state.folders.end());
      has_all = has_all && state.is_complete && !state.folders.empty();
      is_searching =
          is_searching || (!state.is_complete && steady_now() < state.search_began + longest_hope);
      if (state.is_missing && !parts_.request.from.empty())
        parts_.warnings.add(
            formatted("can't read {}; Lull keeps looking for it", shown(to_path(source->root()))));
    }
    const Date today = date_of(os::local_time(std::time(nullptr))) / 1'000'000 * 1'000'000;
    dealer_->update(std::move(folders), parts_.request.this_day_first ? today : 0, has_all);
    count_ = static_cast<std::int64_t>(dealer_->listing().size());
    is_searching_ = is_searching;
    has_refreshed_ = true;
    hidden_.emplace(parts_.hidden);
  }

  /// Throws BadPicture if the file's disk does not answer.
  std::optional<Photo> photo_of(const Listing::Entry& entry) {
    stop_if_cancelled();
    const std::uint64_t id = entry.id();
    const std::string path = entry.path();
    if (const auto bad = unreadable_.find(id); bad != unreadable_.end()) {
      if (bad->second == stamp_of(to_path(path))) return std::nullopt;
      unreadable_.erase(bad);
    }
    if (hidden_.value().has_name(entry.folder->name_of(entry.file)) &&
        hidden_->contains(to_path(path)))
      return std::nullopt;
    try {
      const ImageFacts facts = facts_of(id, path);
      return Photo{path, facts.size, os::date_with_year(day_of(facts.date)),
                   to_utf8(to_utf32(to_text(to_path(entry.folder->path).filename()))), id};
    } catch (const BadPicture& error) {
      // A file that could not be opened may be open to Lull later, without having changed.
      if (error.cause != BadPicture::Cause::file) note_failure(id, path, error);
      if (error.cause == BadPicture::Cause::file && stamp_of(to_path(path)) != 0)
        parts_.warn_of(error);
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

  void note_failure(std::uint64_t id, const std::string& path, const BadPicture& error) {
    parts_.warn_of(error);
    if (error.cause != BadPicture::Cause::disk || !parts_.request.is_live) {
      unreadable_[id] = stamp_of(to_path(path));
      return;
    }
    for (const auto& source : parts_.sources) {
      if (path_within(to_path(path), to_path(source->root()))) source->give_up();
    }
  }

  AlbumParts parts_;
  std::atomic<std::int64_t> count_ = 0;
  std::atomic<bool> is_searching_ = true;
  std::mutex mutex_;  ///< for the rest
  std::unique_ptr<Dealer> dealer_;
  bool has_refreshed_ = false;
  std::optional<Hidden> hidden_;
  std::unordered_map<std::uint64_t, std::uint64_t> unreadable_;  ///< each file's stamp, by its id
  std::unordered_map<std::uint64_t, ImageFacts> facts_;
};

}  // namespace

std::shared_ptr<Album> open_album(AlbumParts parts) {
  return std::make_shared<RealAlbum>(std::move(parts));
}

}  // namespace lull::library
