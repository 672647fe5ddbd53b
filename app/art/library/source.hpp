// One folder or file that the user has named, with the pictures found in it. Each source is
// searched by a job of its own, so a share that hangs holds up no other.
#pragma once

#include "app/art/image/reader.hpp"
#include "app/art/library/folder.hpp"

namespace lull::library {

struct SourceRequest {
  std::string root{};
  bool needs_dates = false;
  bool is_live = false;  ///< it is searched again from time to time, and writes its dates down
  std::size_t enough_files = SIZE_MAX;
  bool is_for_lists = false;  ///< only `search_now` is used on it, and so no job runs beside that
  auto operator<=>(const SourceRequest&) const = default;
};

/// Any thread may use it.
class Source {
 public:
  struct State {
    /// They grow during the first search. A later one replaces them only when it has finished.
    Folders folders;
    bool is_missing = false;
    bool is_searching = false;
    bool is_complete = false;  ///< a search has finished, and only a whole one may replace it
    Nanos search_began{};
  };

  /// `reader` and `hidden` must outlive the jobs.
  Source(SourceRequest request, ImageReader& reader, FileList& hidden);

  /// Starts a search, unless one is running or the last is still fresh.
  void refresh(Background& background);
  /// Searches on this thread, however fresh the last search is.
  void search_now();
  /// Forgets the pictures for a while, since their disk does not answer.
  void give_up();

  State state() const;
  bool is_searching() const;
  const std::string& root() const { return request_.root; }

 private:
  class Search;
  /// What a search shares with its source.
  struct Shared {
    std::mutex mutex;
    State state;
    Nanos fresh_until{};
    std::shared_ptr<const FileList::Marks> hidden;  ///< as the last search knew them
  };

  SourceRequest request_;
  ImageReader& reader_;
  FileList& hidden_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::mutex starting_;
  Job<void> job_;
};

}  // namespace lull::library
