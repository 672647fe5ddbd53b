// Collects warnings, which are errors that Lull carries on after. Each is reported once, on
// standard error and in a window or a `WarningLog`. They name the user's files, so a screen that
// strangers can see never shows them. Any thread may add one.
#pragma once

#include <cstdio>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace lull {

class Warnings {
 public:
  explicit Warnings(std::FILE* stream = stderr) : stream_(stream) {}

  void add(const std::string& message) {
    const std::lock_guard lock(mutex_);
    // Lull may stay on for months, so the set of remembered warnings must not grow without limit.
    if (given_.size() == most_remembered) given_.clear();
    if (given_.insert(message).second) give(message);
  }

  /// Like `add`, but reports the warning even if it was reported before.
  void repeat(const std::string& message) {
    const std::lock_guard lock(mutex_);
    give(message);
  }

  /// Passes the warnings that are waiting, and all later ones, to `log` instead of to `take`.
  void send_to(std::function<void(const std::string&)> log) {
    const std::lock_guard lock(mutex_);
    log_ = std::move(log);
    for (const std::string& message : std::exchange(unseen_, {})) log_(message);
  }

  /// Returns the warnings that were added since the last call.
  std::vector<std::string> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(unseen_, {});
  }

 private:
  static constexpr std::size_t most_remembered = 1000;

  void give(const std::string& message) {
    if (stream_ != nullptr) std::fputs(("lull: warning: " + message + "\n").c_str(), stream_);
    log_ ? log_(message) : unseen_.push_back(message);
  }

  std::mutex mutex_;
  std::FILE* stream_;
  std::function<void(const std::string&)> log_;
  std::set<std::string> given_;
  std::vector<std::string> unseen_;
};

}  // namespace lull
