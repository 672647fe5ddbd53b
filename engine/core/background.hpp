// Does slow work on other threads, so that the main loop need not wait for it.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <system_error>
#include <utility>
#include <vector>

#include "engine/core/cancellation.hpp"

namespace lull {

/// A handle to work in the background. Destroying the handle cancels the work and does not wait.
template <typename Result>
class Job {
 public:
  /// True from the start of the work until its result is taken.
  bool is_active() const { return result_.valid(); }
  /// Whether `take` would return at once.
  bool is_done() const {
    return is_active() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  /// Waits for the result, or rethrows the work's exception, which after `cancel` may be
  /// `Cancelled`. Work that has not begun yet is done on the calling thread.
  Result take() {
    std::exchange(run_once_, {})();
    return result_.get();
  }
  void cancel() { canceller_.reset(); }

 private:
  friend class Background;

  std::function<void()> run_once_;
  std::future<Result> result_;
  std::shared_ptr<void> canceller_;  ///< releasing this pointer cancels the work
};

/// Starts work, from any thread. Work can outlive its `Job`, so it must own everything that it
/// uses, except for things that outlive the `Background` itself.
class Background {
 public:
  virtual ~Background() = default;

  /// How many threads can work at the same time, the caller's among them.
  virtual int cores() const { return 1; }

  template <typename Work>
  [[nodiscard]] auto run(Work work) {
    return submit(std::move(work), false);
  }

  /// Starts work that can't be cancelled and that Lull waits for at exit, such as saving a file.
  template <typename Work>
  auto run_to_end(Work work) {
    return submit(std::move(work), true);
  }

  /// Calls `work` on this thread and on that many others at once, and waits for all. The calls
  /// share the work out among themselves, and must not throw.
  template <typename Work>
  void run_together(int helpers, const Work& work) {
    std::vector<Job<void>> jobs;
    jobs.reserve(helpers);
    try {
      while (std::ssize(jobs) < helpers) jobs.push_back(run_to_end(std::cref(work)));
    } catch (const std::system_error&) {
      // The system allows no more threads, so those that have started do it all.
    }
    work();
    for (Job<void>& job : jobs) job.take();
  }

  /// Destroys the value in the background. Use this when its destructor may be slow.
  template <typename Value>
  void discard(Value value) {
    submit([doomed = std::move(value)] {}, false);
  }

 protected:
  struct Task {
    std::function<void()> run;
    std::shared_ptr<std::atomic<bool>> is_cancelled;
    bool must_finish = false;
  };

 private:
  template <typename Work>
  auto submit(Work work, bool must_finish) {
    using Result = std::invoke_result_t<Work&>;
    const auto flag = std::make_shared<std::atomic<bool>>(false);
    // The future keeps this closure alive, so move the work out to free it as soon as it ends.
    const auto packaged =
        std::make_shared<std::packaged_task<Result()>>([kept = std::move(work), flag]() mutable {
          Work own = std::move(kept);
          if (*flag) throw Cancelled();
          return own();
        });
    Job<Result> job;
    job.result_ = packaged->get_future();
    if (!must_finish) job.canceller_ = {nullptr, [flag](void* /*none*/) { *flag = true; }};
    job.run_once_ = [packaged, has_begun = std::make_shared<std::atomic_flag>()] {
      if (!has_begun->test_and_set()) (*packaged)();
    };
    start({job.run_once_, flag, must_finish});
    return job;
  }

  virtual void start(Task task) = 0;
};

/// Does each job at once on the calling thread, for code with no main loop, such as an export's
/// scenes.
class InlineBackground final : public Background {
  void start(Task task) override { task.run(); }
};

inline Background& inline_background() {
  static InlineBackground background;
  return background;
}

}  // namespace lull
