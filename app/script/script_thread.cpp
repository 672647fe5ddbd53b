#include "app/script/script_thread.hpp"

#include <condition_variable>
#include <utility>

#include "app/os/interruption.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {

using namespace std::chrono_literals;

struct ScriptThread::Shared final : os::Interruptible {
  static constexpr int longest_overdue_s = 30;

  bool on_interruption() override {
    if (lua_State* caller = status.caller) Sandbox::start_counting(caller);
    // Outside Lua it may hold a lock that others need, and will soon see that it must stop. If it
    // has not in all this time, it is stuck in Lua's collector, which any of our calls can enter.
    const bool stays = seconds_overdue > (status.is_outside_lua ? longest_overdue_s : 0);
    if (stays) *has_stuck = true;
    return stays;
  }
  /// The mutex must be held, so that the thread can't end meanwhile.
  void interrupt() const {
    if (is_busy && interrupter) interrupter();
  }
  bool ends_within(Nanos patience) {
    std::unique_lock lock(mutex);
    return changed.wait_for(lock, patience, [&] { return has_ended; });
  }

  ThreadStatus status;
  std::mutex mutex;
  std::condition_variable changed;
  std::function<void()> interrupter;
  std::shared_ptr<std::atomic<bool>> has_stuck;
  std::atomic<int> seconds_overdue = 0;  ///< since it was told to stop
  Program* program = nullptr;
  Task task;
  std::exception_ptr failure;
  bool is_busy = true;
  bool has_ended = false;
};

ScriptThread::ScriptThread(const Script& script, Seed seed, const SceneContext& context)
    : shared_(std::make_shared<Shared>()) {
  if (*script.has_stuck && context.unattended)
    throw BadInput("{}: it got stuck before, and is not run again", script.folder.label(main_file));
  shared_->has_stuck = script.has_stuck;
  shared_->status.file = script.folder.label(main_file);
  thread_ = std::thread([shared = shared_, script, seed, context] {
    std::exception_ptr failure;
    try {
      serve(*shared, script, seed, context);
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(shared->mutex);
    shared->failure = std::move(failure);
    shared->is_busy = false;
    shared->has_ended = true;
    shared->changed.notify_all();
  });
}

ScriptThread::~ScriptThread() {
  {
    const std::lock_guard lock(shared_->mutex);
    shared_->status.must_stop = true;
    shared_->interrupt();
    shared_->changed.notify_all();
  }
  if (shared_->ends_within(100ms)) {
    thread_.join();
    return;
  }
  std::thread([shared = std::move(shared_), thread = std::move(thread_)]() mutable {
    while (shared->seconds_overdue <= Shared::longest_overdue_s) {
      if (shared->ends_within(1s)) return thread.join();
      const std::lock_guard lock(shared->mutex);
      ++shared->seconds_overdue;
      shared->interrupt();
    }
    thread.detach();
  }).detach();
}

bool ScriptThread::is_busy(Nanos patience) {
  if (failure_) return false;
  std::unique_lock lock(shared_->mutex);
  if (shared_->changed.wait_for(lock, patience, [&] { return !shared_->is_busy; })) {
    failure_ = shared_->failure;
    return false;
  }
  shared_->interrupt();
  count_delay();
  return !failure_;
}

Program* ScriptThread::wait(Nanos patience) {
  if (is_busy(patience)) return nullptr;
  if (failure_) std::rethrow_exception(failure_);
  return shared_->program;
}

void ScriptThread::start(Task task) {
  delay_s_ = 0;
  counted_at_ = Clock::now();
  counted_ticks_ = shared_->status.ticks;
  {
    const std::lock_guard lock(shared_->mutex);
    shared_->task = std::move(task);
    shared_->is_busy = true;
  }
  shared_->changed.notify_all();
}

void ScriptThread::serve(Shared& shared, const Script& script, Seed seed,
                         const SceneContext& context) {
  std::unique_lock lock(shared.mutex);
  shared.interrupter = os::interrupter_of_this_thread(shared);
  lock.unlock();
  Program program(shared.status, script, seed, context);
  for (;;) {
    lock.lock();
    shared.program = &program;
    shared.is_busy = false;
    lock.unlock();
    shared.changed.notify_all();

    lock.lock();
    shared.changed.wait(lock, [&] { return shared.is_busy || shared.status.must_stop; });
    lock.unlock();
    if (shared.status.must_stop) return;
    program.carry_out(shared.task);
  }
}

void ScriptThread::count_delay() {
  ThreadStatus& status = shared_->status;
  const Clock::time_point now = Clock::now();
  const Ticks ticks = status.ticks;
  // A longer gap is a machine that slept. Reading pictures and baking sprites count for less.
  const double passed_s = std::min(1.0, to_seconds(now - std::exchange(counted_at_, now)));
  delay_s_ += (status.is_outside_lua ? passed_s / 3 : passed_s) -
              to_seconds(ticks - std::exchange(counted_ticks_, ticks)) / 2;
  delay_s_ = std::max(0.0, delay_s_);
  if (delay_s_ < longest_delay_s) return;
  const std::lock_guard lock(status.place_mutex);
  failure_ = std::make_exception_ptr(
      BadInput("{}:{}: the scene is too slow, and fell behind by over the limit of {} seconds",
               printable(status.file), status.line, longest_delay_s));
}

}  // namespace lull::script
