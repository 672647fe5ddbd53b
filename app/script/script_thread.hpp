// Runs a script on a thread of its own, since no limit inside Lua covers everything: one pattern,
// or one growing table, can take hours without a single instruction. Whoever waits for the thread
// can give up on it. It is then told to stop and, if it does not, stopped for good.
#pragma once

#include <thread>

#include "app/script/program.hpp"

namespace lull::script {

class ScriptThread {
 public:
  /// How far a script may fall behind. Each tick gives it half of a tick's time.
  static constexpr double longest_delay_s = 3;

  /// It is busy until the script has been read.
  ScriptThread(const Script& script, Seed seed, const SceneContext& context);
  /// Waits only a moment.
  ~ScriptThread();
  ScriptThread(const ScriptThread&) = delete;
  ScriptThread& operator=(const ScriptThread&) = delete;

  /// Still, after that long. One that has failed or fallen too far behind is not.
  bool is_busy(Nanos patience);
  /// The program, unless it is still busy after that long. It is the caller's until the next
  /// `start`. Throws what the program threw, or BadInput if it has fallen too far behind.
  Program* wait(Nanos patience);
  /// It must not be busy.
  void start(Task task);

 private:
  struct Shared;
  using Clock = std::chrono::steady_clock;

  static void serve(Shared& shared, const Script& script, Seed seed, const SceneContext& context);
  void count_delay();

  std::shared_ptr<Shared> shared_;
  std::thread thread_;
  std::exception_ptr failure_;
  double delay_s_ = 0;
  Clock::time_point counted_at_ = Clock::now();
  Ticks counted_ticks_ = 0;
};

}  // namespace lull::script
