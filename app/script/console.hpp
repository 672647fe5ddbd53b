// Where a script's `print` goes: to standard error, at a rate that can't flood a log.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace lull::script {

/// One for all runs of a scene. Any thread may use it.
class Console {
 public:
  static constexpr double burst_bytes = 16384;
  static constexpr double bytes_a_second = 1000;

  /// An `unattended` run gets the one burst and no more. Its standard error may be a pipe that
  /// nobody reads, and a full one would stop Lull's own warnings, and with them the loop.
  void print(const std::string& line, bool unattended);

 private:
  std::mutex mutex_;
  double allowance_ = burst_bytes;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool has_dropped_ = false;
};

}  // namespace lull::script
