// The threads that do all of Lull's background work.
#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// The pool adds a thread whenever all are busy, so a job that hangs holds up no other.
class WorkPool final : public Background {
 public:
  WorkPool() = default;
  /// Cancels the jobs that can be cancelled, and waits for all of them.
  ~WorkPool() override;

  int cores() const override;

  /// The listener is called on a job's thread each time that a job has ended. The pool is locked
  /// during the call, so the listener must not use the pool.
  void set_listener(std::function<void()> listener);

  /// Cancels the jobs that allow it, and waits without limit for the others. Returns false if a
  /// cancelled job is still busy after the timeout, for example in a read from a hung disk.
  /// This is only for shutting down, since jobs that start later are cancelled too.
  bool shut_down(Nanos timeout);

 private:
  void start(Task task) override;
  void work();

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable job_ended_;
  std::list<Task> queued_;
  std::list<Task> running_;
  std::vector<std::thread> threads_;
  std::function<void()> listener_;
  bool is_cancelling_ = false;
  bool is_closing_ = false;
};

}  // namespace lull
