// Writes what a script prints to standard error, at a rate that can't flood a log.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace lull::script {

/// All runs of a scene share one console, and any thread may use it.
class Console {
 public:
  static constexpr double burst_bytes = 16384;
  static constexpr double bytes_per_second = 1000;

  /// An `unattended` run may print `burst_bytes` in all. Its standard error may be a pipe that
  /// nobody reads. If that filled up, Lull's next warning would block the main loop.
  void print(const std::string& line, bool unattended);

 private:
  std::mutex mutex_;
  double allowance_ = burst_bytes;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool has_dropped_ = false;
};

}  // namespace lull::script
