// A player's best score in each playable scene, kept from one run to the next in a file of its own.
#pragma once

#include <map>
#include <optional>

#include "app/base/files.hpp"
#include "app/run/services.hpp"

namespace lull {

class BestScores {
 public:
  /// Reads them, so that the loop need not.
  explicit BestScores(const Services& services);
  /// Waits until the last is written.
  ~BestScores();
  BestScores(const BestScores&) = delete;
  BestScores& operator=(const BestScores&) = delete;

  std::int64_t of(const std::string& scene) { return scores_[scene]; }
  /// True if it beats the best. It is then written in the background.
  bool offer(const std::string& scene, std::int64_t score);

 private:
  const Services* services_;
  std::map<std::string, std::int64_t> scores_;
  std::future<void> writing_;
};

}  // namespace lull
