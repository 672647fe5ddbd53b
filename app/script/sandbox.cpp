#include "app/script/sandbox.hpp"

#include <cstdlib>
#include <utility>

#include "app/script/arguments.hpp"
#include "app/script/folder.hpp"
#include "app/script/place.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/cancellation.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

constexpr std::size_t most_memory = Sandbox::most_memory_mb << 20;
/// When allocating a new object fails, Lua collects garbage and tries again, but it does not do so
/// for a string buffer. So allocations other than new objects may exceed the limit by this many
/// bytes, until a collection shows how much memory is really in use.
constexpr std::size_t memory_margin = std::size_t{8} << 20;
constexpr int instructions_per_count = 1000;

static_assert(LUA_VERSION_NUM == 504, "Lull needs Lua 5.4");

/// Lua recognizes this exact text as a memory error, for which it runs no message handler.
int raise_out_of_memory(lua_State* lua) {
  lua_pushliteral(lua, "not enough memory");
  return lua_error(lua);
}

}  // namespace

std::string WatchedState::place() {
  const std::lock_guard lock(place_mutex);
  return formatted("{}:{}: ", printable(file), line);
}

Sandbox::Sandbox(std::shared_ptr<WatchedState> status, ApiState& api, std::string folder_label)
    : status_(std::move(status)),
      api_(&api),
      folder_label_(std::move(folder_label)),
      lua_(lua_newstate(allocate, this)) {
  if (!lua_) throw std::bad_alloc();
  *static_cast<Sandbox**>(lua_getextraspace(lua())) = this;
  // Slow the garbage collector down. At its usual pace it does a whole cycle within a frame or two,
  // and those frames come late.
  constexpr int usual = 0;
  constexpr int gentle_pace = 4;
  lua_gc(lua(), LUA_GCINC, usual, gentle_pace, usual);
  coroutine_ = lua_newthread(lua());
  luaL_ref(lua(), LUA_REGISTRYINDEX);
  status_->coroutine = coroutine_;
  const std::lock_guard lock(status_->place_mutex);
  status_->file = folder_label_ + std::string(main_file);
  status_->line = 1;
  start_counting(coroutine_);
}

void Sandbox::start_counting(lua_State* lua) {
  if (lua_gethookmask(lua) == 0 || lua_gethook(lua) == nullptr)
    lua_sethook(lua, count, LUA_MASKCOUNT, instructions_per_count);
}

void Sandbox::set_counting(bool counts) {
  counts ? start_counting(coroutine_) : lua_sethook(coroutine_, nullptr, 0, 0);
}

void Sandbox::call(int arguments) {
  instructions_left_ = most_instructions;
  lua_xmove(lua(), coroutine_, 1 + arguments);
  int count_of_results = 0;
  limits_memory_ = true;
  const int result = lua_resume(coroutine_, nullptr, arguments, &count_of_results);
  limits_memory_ = false;
  if (result != LUA_OK || is_out_of_instructions_) {
    stop_if_cancelled();
    throw BadInput("{}", error_message(result));
  }
  lua_settop(coroutine_, 1);
  lua_xmove(coroutine_, lua(), 1);
}

int Sandbox::run(lua_State* lua, int (*function)(const Arguments&)) {
  Sandbox& self = of(lua);
  int results = -1;
  self.status_->is_in_our_code.store(true, std::memory_order_relaxed);
  self.limits_memory_ = false;
  try {
    results = function(Arguments(lua, *self.api_));
  } catch (const std::exception& error) {
    lua_settop(lua, 0);
    luaL_where(lua, 1);
    lua_pushstring(lua, error.what());
    lua_concat(lua, 2);
  } catch (const Cancelled&) {
    lua_pushnil(lua);  // `call` throws `Cancelled` again, once Lua has unwound
  }
  self.limits_memory_ = true;
  self.status_->is_in_our_code.store(false, std::memory_order_relaxed);
  if (self.holds_too_much(lua)) return raise_out_of_memory(lua);
  return results < 0 ? lua_error(lua) : results;
}

void Sandbox::note_place(lua_State* lua) {
  lua_Debug frame{};
  for (int level = 0; !is_out_of_instructions_ && lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "Sl", &frame);
    if (frame.source[0] != '@') continue;  // skips C functions and code from `load`
    const std::lock_guard lock(status_->place_mutex);
    status_->file = frame.short_src;
    status_->line = frame.currentline;
    return;
  }
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  // For a new object, Lua passes the object's type in place of the old size.
  const bool is_new_object = block == nullptr && old_size != 0;
  if (block == nullptr) old_size = 0;
  if (size == 0) {
    std::free(block);
    self.memory_ -= old_size;
    return nullptr;
  }
  if (self.limits_memory_ && size > old_size) {
    const std::size_t wanted = self.memory_ + size - old_size;
    if (wanted > most_memory + (is_new_object ? 0 : memory_margin)) return nullptr;
    if (wanted > most_memory) start_counting(self.coroutine_);
  }
  void* const grown = std::realloc(block, size);
  if (grown != nullptr) self.memory_ += size - old_size;
  return grown;
}

void Sandbox::count(lua_State* lua, lua_Debug* /*event*/) {
  Sandbox& self = of(lua);
  self.note_place(lua);
  if (!self.is_out_of_instructions_) self.instructions_left_ -= instructions_per_count;
  if (self.instructions_left_ > 0) {
    if (self.holds_too_much(lua)) raise_out_of_memory(lua);
    return;
  }
  // The call has used up its instructions. From now on this hook raises an error at every one, so a
  // script can't go on by catching the error. It is a memory error, because that runs no message
  // handler. One gap remains: Lua calls no hook while a dying coroutine closes its variables, so
  // only the watchdog (child_main.cpp) can stop an endless loop there.
  self.is_out_of_instructions_ = true;
  lua_sethook(lua, count, LUA_MASKCOUNT, 1);
  raise_out_of_memory(lua);
}

bool Sandbox::holds_too_much(lua_State* lua) const {
  if (memory_ > most_memory) lua_gc(lua, LUA_GCCOLLECT);
  return memory_ > most_memory;
}

std::string Sandbox::error_message(int result) {
  constexpr std::size_t longest_message = 500;
  note_place(coroutine_);
  if (is_out_of_instructions_) {
    return status_->place() +
           formatted(
               "one call ran over the limit of {} million instructions; is there "
               "a loop that never ends?",
               most_instructions / 1'000'000);
  }
  if (result == LUA_ERRMEM)
    return status_->place() + formatted("over the limit of {} MB of Lua memory", most_memory_mb);
  if (result == LUA_YIELD) return status_->place() + "attempt to yield from outside a coroutine";
  if (lua_isstring(coroutine_, -1) == 0)
    return status_->place() +
           formatted("an error that is a {} value", luaL_typename(coroutine_, -1));
  std::string_view message = text_at(coroutine_, -1);
  std::string where = status_->place();
  // Each coroutine that an error passes through adds its own file and line in front, so the last
  // one is where the error arose. A prefix starts with "..." if Lua has shortened a long name.
  while (message.starts_with(folder_label_) || message.starts_with("...")) {
    const std::size_t length = length_of_place(message.substr(0, longest_message));
    if (length == 0) break;
    where = printable(message.substr(0, length));
    message.remove_prefix(length);
  }
  return where + printable(message.substr(0, longest_message));
}

}  // namespace lull::script
