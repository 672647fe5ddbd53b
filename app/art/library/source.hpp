// One folder or file that the user has named, with the pictures found in it. Each source is
// searched by a job of its own, so a share that hangs holds up no other.
#pragma once

#include "app/art/image/reader.hpp"
#include "app/art/library/folder.hpp"
#include "app/art/library/hidden.hpp"

namespace lull::library {

struct SourceRequest {
  std::string root{};
  bool needs_dates = false;
  bool takes_clips = false;
  bool is_live = false;  ///< it is searched again from time to time, and writes its dates down
  std::size_t enough_files = SIZE_MAX;
  bool is_for_lists = false;  ///< only `search_now` is used on it, and so no job runs beside that

  bool operator<(const SourceRequest& other) const { return fields() < other.fields(); }

 private:
  std::tuple<const std::string&, bool, bool, bool, std::size_t, bool> fields() const {
    return {root, needs_dates, takes_clips, is_live, enough_files, is_for_lists};
  }
};

/// Any thread may use it.
class Source {
 public:
  struct State {
    Folders folders;
    bool is_complete = false;  ///< if not, `folders` has only what the search has found so far
    bool is_missing = false;
    Nanos search_began{};
    Nanos last_progress{};
  };

  /// `reader` must outlive its jobs.
  Source(SourceRequest request, ImageReader& reader);

  /// Starts a search, unless one is running or the last is still fresh.
  void refresh(const Hidden& hidden, Background& background);
  /// Searches on this thread, however fresh the last search is.
  void search_now(const Hidden& hidden);
  /// Call this when a file's disk does not answer. Only what a new search can reach then counts.
  void distrust();

  State state() const;
  bool is_searching() const;
  const std::string& root() const { return request_.root; }

 private:
  class Search;
  /// What a search shares with its source.
  struct Shared {
    std::mutex mutex;
    bool is_searching = false;
    State growing;                  ///< what the running search has found
    std::optional<State> complete;  ///< what the last finished one found
    Nanos fresh_until{};
  };

  SourceRequest request_;
  ImageReader& reader_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::mutex starting_;           ///< for the rest
  std::optional<Hidden> hidden_;  ///< as the last search knew it
  Job<void> job_;
};

}  // namespace lull::library
