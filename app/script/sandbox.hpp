// A Lua state with limits on its memory and on the instructions of each call.
//
// Lua raises an error by a long jump, which would skip C++ destructors. So no Lua error may arise
// in our C++ code: it uses only Lua's raw accessors, the memory limit is lifted while it runs, and
// what it throws becomes a Lua error only after it has returned.
#pragma once

#include <lua.hpp>

#include <atomic>
#include <mutex>
#include <string>

#include "engine/core/handle.hpp"
#include "engine/core/time.hpp"

namespace lull::script {

struct ApiState;
class Arguments;

/// What a watchdog on another thread can see of a running script.
struct WatchedState {
  /// The file and line at which the script was last seen, in the form "snow/scene.lua:12: ".
  std::string place();

  std::atomic<bool> is_in_our_code = false;  ///< in a C++ call, such as to read a picture
  std::atomic<Ticks> ticks = 0;
  std::atomic<lua_State*> coroutine =
      nullptr;  ///< the coroutine in which the script's functions run
  std::mutex place_mutex;
  std::string file;
  int line = 1;
};

class Sandbox {
 public:
  static constexpr std::size_t most_memory_mb = 64;
  /// The most Lua instructions in one call. A frame at 60 fps has time for about two million.
  static constexpr int most_instructions = 50'000'000;

  /// The new Lua state has no libraries. `folder_label` is the prefix of the script's file names in
  /// error messages.
  Sandbox(std::shared_ptr<WatchedState> status, ApiState& api, std::string folder_label);
  ~Sandbox() { status_->coroutine = nullptr; }
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }
  lua_State* lua() const { return lua_.get(); }
  WatchedState& status() const { return *status_; }

  /// These turn the counting of instructions on and off. Counting doubles their cost, so a frame
  /// shown in real time starts without it. `start_counting` is safe in a signal handler. A script's
  /// own coroutines are always counted.
  static void start_counting(lua_State* lua);
  void set_counting(bool counts);

  /// Pops a function and its arguments, calls it, and pushes its first result, or nil. If it fails,
  /// throws BadInput with the file, line and cause, and the sandbox must not be called again.
  void call(int arguments);

  /// Runs a C++ function that the script has called, and turns what it throws into a Lua error. The
  /// function returns how many results it has pushed.
  static int run(lua_State* lua, int (*function)(const Arguments&));
  /// Records the script's file and line in the `WatchedState`. Call it before a slow function of
  /// Lua's library, in which no instructions are counted, so that a timeout can name the line.
  void note_place(lua_State* lua);

  int closings = 0;  ///< calls of `coroutine.close` that are under way

 private:
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
  static void count(lua_State* lua, lua_Debug* event);
  bool holds_too_much(lua_State* lua) const;
  std::string error_message(int result);

  std::shared_ptr<WatchedState> status_;
  ApiState* api_;
  std::string folder_label_;
  std::size_t memory_ = 0;
  bool limits_memory_ = false;
  int instructions_left_ = 0;
  bool is_out_of_instructions_ = false;
  Handle<lua_State, lua_close> lua_;
  lua_State* coroutine_ = nullptr;  ///< a coroutine, whose stack can still be read after an error
};

template <int (*Function)(const Arguments&)>
int bound(lua_State* lua) {
  return Sandbox::run(lua, Function);
}

}  // namespace lull::script
