// Does each job on a thread of its own, so that one which hangs holds up no other.
#pragma once

#include <SDL.h>

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// Destroying it waits for every job.
class ThreadBackground final : public Background {
 public:
  /// `announce` is called on a job's thread, once its result has arrived.
  explicit ThreadBackground(std::function<void()> announce) : announce_(std::move(announce)) {}

  /// False if some job is still at work after that long.
  bool finish_within(Nanos patience) const {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    return std::ranges::all_of(jobs_, [&](const std::future<void>& job) {
      return job.wait_until(deadline) == std::future_status::ready;
    });
  }

  void stop_announcing() {
    const std::lock_guard lock(announcing_);
    announce_ = [] {};
  }

 private:
  void start(std::function<void()> job) override {
    std::erase_if(jobs_, has_arrived<void>);
    jobs_.push_back(std::async(std::launch::async, [this, job = std::move(job)]() mutable {
      std::exchange(job, nullptr)();  // so that an abandoned result is freed here and now
      SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it started that thread
      const std::lock_guard lock(announcing_);
      announce_();
    }));
  }

  std::mutex announcing_;
  std::function<void()> announce_;
  std::vector<std::future<void>> jobs_;
};

}  // namespace lull
