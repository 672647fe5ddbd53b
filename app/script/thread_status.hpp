// What a script's thread lets the thread that waits for it see, and what it is told.
#pragma once

#include <atomic>
#include <mutex>
#include <string>

#include "engine/core/time.hpp"

struct lua_State;

namespace lull::script {

struct ThreadStatus {
  /// Clear only while Lua's own code runs, which takes no locks and so can be stopped anywhere.
  std::atomic<bool> is_outside_lua = true;
  std::atomic<Ticks> ticks = 0;
  std::atomic<lua_State*> caller = nullptr;  ///< in which the script's functions are called
  std::atomic<bool> must_stop = false;

  std::mutex place_mutex;
  std::string file;  ///< where it was last seen
  int line = 1;
};

/// Sets `is_outside_lua` while it lives.
class OutsideLuaGuard {
 public:
  OutsideLuaGuard(ThreadStatus& status, bool outside_lua)
      : flag_(status.is_outside_lua), before_(flag_.load(std::memory_order_relaxed)) {
    set(outside_lua);
  }
  ~OutsideLuaGuard() { set(before_); }
  OutsideLuaGuard(const OutsideLuaGuard&) = delete;
  OutsideLuaGuard& operator=(const OutsideLuaGuard&) = delete;

 private:
  /// It must be exact only for one who has interrupted this thread, so the order costs nothing.
  void set(bool value) {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    flag_.store(value, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
  }

  std::atomic<bool>& flag_;
  bool before_;
};

}  // namespace lull::script
