// A background whose jobs wait until the test lets them run.
#pragma once

#include <utility>
#include <vector>

#include "engine/core/background.hpp"

namespace lull::test {

class HeldBackground final : public Background {
 public:
  /// Returns how many there were.
  std::size_t run_jobs() {
    const auto jobs = std::exchange(jobs_, {});
    for (const auto& job : jobs) job();
    return jobs.size();
  }

 private:
  void start(Task task) override { jobs_.push_back(std::move(task.run)); }

  std::vector<std::function<void()>> jobs_;
};

}  // namespace lull::test
