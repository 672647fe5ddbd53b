#include "app/art/library/source.hpp"

#include <unordered_map>

#include "app/art/library/dates.hpp"
#include "app/art/library/walk.hpp"
#include "app/base/progress.hpp"

namespace lull::library {

class Source::Search {
 public:
  Search(const Source& source, Hidden hidden)
      : request_(source.request_),
        reader_(source.reader_),
        hidden_(std::move(hidden)),
        shared_(source.shared_) {
    const std::lock_guard lock(shared_->mutex);
    shared_->is_searching = true;
    shared_->growing = {{}, false, false, steady_now(), steady_now()};
  }

  void operator()() {
    try {
      const Nanos began = steady_now();
      const bool is_there = find_files();
      // Searching again may take a five-hundredth of the time, and is done at least twice an hour.
      const Nanos rest = std::min<Nanos>(500 * (steady_now() - began), std::chrono::minutes(30));
      if (request_.needs_dates) add_dates();
      const std::lock_guard lock(shared_->mutex);
      shared_->complete = {std::move(folders_), true, !is_there};
      shared_->growing.folders.clear();
      shared_->fresh_until = request_.is_live ? steady_now() + rest : Nanos::max();
      shared_->is_searching = false;
    } catch (...) {
      // It was cancelled, or a disk does not answer. The next refresh tries again.
      const std::lock_guard lock(shared_->mutex);
      shared_->is_searching = false;
    }
  }

 private:
  /// A folder that is as it was is shared with the last search, along with its dates.
  bool find_files() {
    std::unordered_map<std::uint64_t, std::shared_ptr<const Folder>> before;
    if (const std::lock_guard lock(shared_->mutex); shared_->complete) {
      for (const auto& folder : shared_->complete->folders) before[folder->files[0].id] = folder;
    }
    std::size_t count = 0;
    const ClipLength length_of = std::bind_front(&Search::length_of, this);
    return walk(
        to_path(request_.root), hidden_, request_.takes_clips ? length_of : nullptr,
        [&](Folder found) {
          stop_if_interrupted();
          count += found.files.size();
          const auto old = before.find(found.files[0].id);
          const bool is_same = old != before.end() && old->second->path == found.path &&
                               old->second->files == found.files &&
                               old->second->names == found.names;
          folders_.push_back(is_same ? old->second : std::make_shared<Folder>(std::move(found)));
          share(folders_.size() - 1);
          return count < request_.enough_files;
        });
  }

  double length_of(const fs::path& clip) try {
    return reader_.clip(to_text(clip)).seconds;
  } catch (const BadPicture&) {
    return 0;
  }

  void add_dates() {
    const auto is_dated = [](const auto& folder) {
      return folder->dates.size() == folder->files.size();
    };
    if (std::ranges::all_of(folders_, is_dated)) return;
    const bool dates_all = std::ranges::none_of(folders_, is_dated);
    Dates dates(request_.root, reader_, request_.is_live);
    for (std::size_t i = 0; i < folders_.size(); ++i) {
      while (!is_dated(folders_[i])) {
        // A large folder is shared in steps that double.
        Folder folder = *folders_[i];
        const std::size_t end = std::min(folder.files.size(), 2 * folder.dates.size() + 1000);
        while (folder.dates.size() < end) {
          stop_if_cancelled();
          folder.dates.push_back(dates.of(folder, folder.dates.size()));
        }
        folders_[i] = std::make_shared<Folder>(std::move(folder));
        share(i);
      }
    }
    if (dates_all) dates.forget_the_rest();
  }

  void share(std::size_t index) {
    const std::lock_guard lock(shared_->mutex);
    shared_->growing.folders.resize(folders_.size());
    shared_->growing.folders[index] = folders_[index];
    shared_->growing.last_progress = steady_now();
  }

  SourceRequest request_;
  ImageReader& reader_;
  Hidden hidden_;
  std::shared_ptr<Shared> shared_;
  Folders folders_;
};

Source::Source(SourceRequest request, ImageReader& reader)
    : request_(std::move(request)), reader_(reader) {}

void Source::refresh(const Hidden& hidden, Background& background) {
  const std::lock_guard one_at_a_time(starting_);
  if (const std::lock_guard lock(shared_->mutex);
      shared_->is_searching ||
      (shared_->complete && steady_now() < shared_->fresh_until && hidden == hidden_))
    return;
  hidden_ = hidden;
  job_ = background.run(Search(*this, hidden));
}

void Source::search_now(const Hidden& hidden) {
  const std::lock_guard one_at_a_time(starting_);
  Search(*this, hidden)();
  stop_if_cancelled();
  stop_if_interrupted();
}

void Source::distrust() {
  const std::lock_guard lock(shared_->mutex);
  shared_->complete.reset();
}

Source::State Source::state() const {
  const std::lock_guard lock(shared_->mutex);
  State state = shared_->complete.value_or(shared_->growing);
  state.search_began = shared_->growing.search_began;
  return state;
}

bool Source::is_searching() const {
  const std::lock_guard lock(shared_->mutex);
  return shared_->is_searching;
}

}  // namespace lull::library
