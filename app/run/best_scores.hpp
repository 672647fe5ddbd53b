// A player's best score in each playable scene, kept from one run to the next in a file of its own.
#pragma once

#include <map>

#include "app/base/files.hpp"
#include "app/run/services.hpp"

namespace lull {

class BestScores {
 public:
  /// Reads them, so that the loop need not.
  explicit BestScores(const Services& services);
  std::int64_t of(const std::string& scene) { return bests_[scene].score; }
  /// True if it beats the best. It is then written in the background.
  bool offer(const std::string& scene, std::int64_t score);

 private:
  struct Best {
    std::int64_t score = 0;
    fs::path file{};
  };

  const Services* services_;
  std::map<std::string, Best> bests_;
};

}  // namespace lull
