// Remembers which photos have been shown, so that none is repeated until the round is over.
//
// The file in the user's state folder has a line for each photo, with only its id. All of Lull's
// processes add to it, since a host such as XScreenSaver starts one for each monitor. A new round
// replaces the file. Its first line then tells the round from others, and the last photos of the
// round before follow, marked with "-".
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "app/os/path.hpp"

namespace lull::library {

/// Any thread may use it.
class ShownLog {
 public:
  /// Each set of folders has its own `key`.
  explicit ShownLog(std::uint64_t key);

  struct Round {
    std::uint64_t number = 0;           ///< changes when a new round begins
    std::vector<std::uint64_t> lately;  ///< the sorted ids of the last photos of the round before
  };
  /// Takes in what other processes have added.
  Round catch_up();

  bool contains(std::uint64_t id) const;
  void add(std::uint64_t id);
  /// The ids that are not among the sorted `ids` stay in the log. With none, no id stays.
  void begin_round(const std::vector<std::uint64_t>& ids);

 private:
  void note_latest(std::uint64_t id);

  fs::path file_;
  mutable std::mutex mutex_;
  std::string first_line_;
  std::streamoff read_up_to_ = 0;
  Round round_;
  std::vector<std::uint64_t> shown_;   ///< sorted
  std::vector<std::uint64_t> latest_;  ///< the last ones of `shown_`, as they came
};

}  // namespace lull::library
