#include "app/art/library/source.hpp"

#include <unordered_map>

#include "app/art/library/dates.hpp"
#include "app/art/library/walk.hpp"
#include "app/base/progress.hpp"

namespace lull::library {

class Source::Search {
 public:
  explicit Search(const Source& source)
      : request_(source.request_),
        reader_(source.reader_),
        hidden_(source.hidden_),
        shared_(source.shared_) {}

  void operator()() {
    try {
      const Nanos began = steady_now();
      find_files();
      // Searching again may take a five-hundredth of the time, and is done at least twice an hour.
      const Nanos rest = std::min<Nanos>(500 * (steady_now() - began), std::chrono::minutes(30));
      if (request_.needs_dates) add_dates();
      const std::lock_guard lock(shared_->mutex);
      shared_->state = {folders_, is_missing_, false, true, shared_->state.search_began};
      shared_->fresh_until = request_.is_live ? steady_now() + rest : Nanos::max();
    } catch (...) {
      const std::lock_guard lock(shared_->mutex);
      shared_->state.is_searching = false;
    }
  }

 private:
  /// A folder that is as it was is shared with the last search, along with its dates.
  void find_files() {
    std::unordered_map<std::uint64_t, std::shared_ptr<const Folder>> before;
    {
      const std::lock_guard lock(shared_->mutex);
      for (const auto& folder : shared_->state.folders) before[folder->files[0].id] = folder;
      if (!shared_->state.is_complete) shared_->state.folders.clear();
    }
    std::size_t count = 0;
    is_missing_ = !walk(to_path(request_.root), Hidden(hidden_), [&](Folder found) {
      stop_if_interrupted();
      count += found.files.size();
      const auto old = before.find(found.files[0].id);
      const bool is_same = old != before.end() && old->second->path == found.path &&
                           old->second->files == found.files && old->second->names == found.names;
      folders_.push_back(is_same ? old->second : std::make_shared<Folder>(std::move(found)));
      show_early(folders_.size() - 1);
      return count < request_.enough_files;
    });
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
        // A large folder is shown in steps that double.
        Folder folder = *folders_[i];
        const std::size_t end = std::min(folder.files.size(), 2 * folder.dates.size() + 1000);
        while (folder.dates.size() < end) {
          stop_if_cancelled();
          folder.dates.push_back(dates.of(folder, folder.dates.size()));
        }
        folders_[i] = std::make_shared<Folder>(std::move(folder));
        show_early(i);
      }
    }
    if (dates_all) dates.forget_the_rest();
  }

  /// Lets albums use a folder at once, if they have nothing better.
  void show_early(std::size_t index) {
    const std::lock_guard lock(shared_->mutex);
    Folders& shown = shared_->state.folders;
    if (shared_->state.is_complete || index > shown.size()) return;
    (index == shown.size() ? shown.emplace_back() : shown[index]) = folders_[index];
  }

  SourceRequest request_;
  ImageReader& reader_;
  FileList& hidden_;
  std::shared_ptr<Shared> shared_;
  Folders folders_;
  bool is_missing_ = false;
};

Source::Source(SourceRequest request, ImageReader& reader, FileList& hidden)
    : request_(std::move(request)), reader_(reader), hidden_(hidden) {}

void Source::refresh(Background& background) {
  const std::lock_guard one_at_a_time(starting_);
  const auto hidden = hidden_.marks();
  {
    const std::lock_guard lock(shared_->mutex);
    State& state = shared_->state;
    const bool is_fresh =
        state.is_complete && steady_now() < shared_->fresh_until && hidden == shared_->hidden;
    if (state.is_searching || is_fresh) return;
    shared_->hidden = hidden;
    state.is_searching = true;
    state.search_began = steady_now();
  }
  job_ = background.run(Search(*this));
}

void Source::search_now() {
  const std::lock_guard one_at_a_time(starting_);
  Search{*this}();
  stop_if_cancelled();
  stop_if_interrupted();
}

void Source::give_up() {
  const std::lock_guard lock(shared_->mutex);
  shared_->state.folders.clear();
  shared_->state.is_complete = true;
  shared_->fresh_until = steady_now() + std::chrono::minutes(1);
}

Source::State Source::state() const {
  const std::lock_guard lock(shared_->mutex);
  return shared_->state;
}

bool Source::is_searching() const {
  const std::lock_guard lock(shared_->mutex);
  return shared_->state.is_searching;
}

}  // namespace lull::library
