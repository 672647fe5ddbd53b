#include "app/base/work_pool.hpp"

#include <SDL.h>

#include <algorithm>

#include "app/os/system.hpp"

namespace lull {

WorkPool::~WorkPool() {
  while (!shut_down(std::chrono::hours(1))) continue;
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  has_work_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

int WorkPool::cores() const { return os::usable_cores(); }

void WorkPool::set_listener(std::function<void()> listener) {
  const std::lock_guard lock(mutex_);
  listener_ = std::move(listener);
}

bool WorkPool::shut_down(Nanos timeout) {
  std::unique_lock lock(mutex_);
  is_cancelling_ = true;
  for (const std::list<Task>* tasks : {&queued_, &running_}) {
    for (const Task& task : *tasks) *task.is_cancelled = !task.must_finish;
  }
  job_ended_.wait(
      lock, [&] { return queued_.empty() && std::ranges::none_of(running_, &Task::must_finish); });
  return job_ended_.wait_for(lock, timeout, [&] { return queued_.empty() && running_.empty(); });
}

void WorkPool::start(Task task) {
  {
    const std::lock_guard lock(mutex_);
    if (threads_.size() == queued_.size() + running_.size())
      threads_.emplace_back(&WorkPool::work, this);
    *task.is_cancelled = is_cancelling_ && !task.must_finish;
    queued_.push_back(std::move(task));
  }
  has_work_.notify_one();
}

void WorkPool::work() {
  std::unique_lock lock(mutex_);
  for (;;) {
    has_work_.wait(lock, [&] { return is_closing_ || !queued_.empty(); });
    if (queued_.empty()) break;
    const auto task = queued_.begin();
    running_.splice(running_.end(), queued_, task);
    lock.unlock();
    {
      const CancellationScope scope(*task->is_cancelled);
      task->run();
      task->run = nullptr;  // a result that nobody wants is freed here, outside the lock
    }
    lock.lock();
    running_.erase(task);
    if (listener_) listener_();
    job_ended_.notify_all();
  }
  SDL_TLSCleanup();  // SDL does this itself only for threads that it started
}

}  // namespace lull
