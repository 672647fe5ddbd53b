// Lets a job (a piece of work on a background thread) find out that it has been cancelled.
#pragma once

#include <atomic>

namespace lull {

/// Thrown inside a cancelled job to unwind it. It is not a `std::exception`, so that code which
/// reports errors lets it pass.
struct Cancelled {};

/// Whether the job on this thread has been cancelled. Always false outside a job.
bool is_cancelled();

/// Slow work calls this between its steps.
inline void stop_if_cancelled() {
  if (is_cancelled()) throw Cancelled();
}

/// While this object exists, `is_cancelled` on this thread reads the given flag.
class CancellationScope {
 public:
  explicit CancellationScope(const std::atomic<bool>& flag);
  ~CancellationScope();
  CancellationScope(const CancellationScope&) = delete;
  CancellationScope& operator=(const CancellationScope&) = delete;

 private:
  const std::atomic<bool>* outer_;
};

}  // namespace lull
