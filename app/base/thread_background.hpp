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

  /// Waits for the jobs that must finish, and that long for the others. False if some are left.
  bool finish_within(Nanos patience) const {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (const Job& job : jobs_) {
      if (job.must_finish) job.end.wait();
    }
    return std::ranges::all_of(jobs_, [&](const Job& job) {
      return job.end.wait_until(deadline) == std::future_status::ready;
    });
  }

  void stop_announcing() {
    const std::lock_guard lock(announcing_);
    announce_ = [] {};
  }

 private:
  struct Job {
    bool must_finish;
    std::future<void> end;
  };

  void start(std::function<void()> job, bool must_finish) override {
    std::erase_if(jobs_, [](const Job& earlier) { return has_arrived(earlier.end); });
    auto end = std::async(std::launch::async, [this, job = std::move(job)]() mutable {
      std::exchange(job, nullptr)();  // so that an abandoned result is freed here and now
      SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it started that thread
      const std::lock_guard lock(announcing_);
      announce_();
    });
    jobs_.push_back({must_finish, std::move(end)});
  }

  std::mutex announcing_;
  std::function<void()> announce_;
  std::vector<Job> jobs_;
};

}  // namespace lull
