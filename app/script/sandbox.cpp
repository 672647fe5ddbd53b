#include "app/script/sandbox.hpp"

#include <cstdlib>
#include <utility>

#include "app/script/arguments.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/wording.hpp"
#include "app/script/place.hpp"

namespace lull::script {
namespace {

constexpr std::size_t most_memory = Sandbox::most_memory_mb << 20;
constexpr int instructions_a_count = 1000;

/// Lua knows this error by its words, and runs no message handler for it.
int raise_out_of_memory(lua_State* lua) {
  lua_pushliteral(lua, "not enough memory");
  return lua_error(lua);
}

}  // namespace

Sandbox::Sandbox(Vitals& vitals, Host& host, std::string folder_label)
    : vitals_(&vitals),
      host_(&host),
      folder_label_(std::move(folder_label)),
      lua_(lua_newstate(allocate, this)) {
  if (!lua_) throw std::bad_alloc();
  *static_cast<Sandbox**>(lua_getextraspace(lua())) = this;
  // At its usual pace the collector does a whole cycle within a frame or two.
  constexpr int usual = 0;
  constexpr int gentle_pace = 4;
  lua_gc(lua(), LUA_GCINC, usual, gentle_pace, usual);
  caller_ = lua_newthread(lua());
  luaL_ref(lua(), LUA_REGISTRYINDEX);
  vitals.caller = caller_;
  start_counting(caller_);
}

void Sandbox::start_counting(lua_State* lua) {
  if (lua_gethookmask(lua) == 0 || lua_gethook(lua) == nullptr)
    lua_sethook(lua, count, LUA_MASKCOUNT, instructions_a_count);
}

void Sandbox::set_counting(bool counts) {
  counts ? start_counting(caller_) : lua_sethook(caller_, nullptr, 0, 0);
}

void Sandbox::call(int arguments) {
  instructions_left_ = most_instructions;
  lua_xmove(lua(), caller_, 1 + arguments);
  int status = LUA_OK;
  {
    const Whereabouts inside(*vitals_, false);
    int results = 0;
    is_limited_ = true;
    status = lua_resume(caller_, nullptr, arguments, &results);
    is_limited_ = false;
  }
  if (status != LUA_OK || is_spent_) throw BadInput("{}", failure(status));
  lua_settop(caller_, 1);
  lua_xmove(caller_, lua(), 1);
}

int Sandbox::run(lua_State* lua, int (*function)(const Arguments&)) {
  Sandbox& self = of(lua);
  int results = -1;
  {
    const Whereabouts outside(*self.vitals_, true);
    self.is_limited_ = false;
    try {
      results = function(Arguments(lua, *self.host_));
    } catch (const std::exception& error) {
      lua_settop(lua, 0);
      luaL_where(lua, 1);
      lua_pushstring(lua, error.what());
      lua_concat(lua, 2);
    }
    self.is_limited_ = true;
  }
  if (self.memory_ > most_memory) lua_gc(lua, LUA_GCCOLLECT);
  if (self.memory_ > most_memory || self.vitals_->must_stop) return raise_out_of_memory(lua);
  return results < 0 ? lua_error(lua) : results;
}

void Sandbox::collect_garbage(lua_State* lua, int kb) {
  const Whereabouts inside(of(lua).vitals(), false);  // weak tables can make it take hours
  lua_gc(lua, kb == 0 ? LUA_GCCOLLECT : LUA_GCSTEP, kb);
}

void Sandbox::note_place(lua_State* lua) {
  lua_Debug frame{};
  for (int level = 0; !is_spent_ && lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "Sl", &frame);
    if (frame.source[0] != '@') continue;  // a function in C, or from `load`
    const Whereabouts outside(*vitals_, true);
    const std::lock_guard lock(vitals_->place_mutex);
    vitals_->file = frame.short_src;
    vitals_->line = frame.currentline;
    return;
  }
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  const Whereabouts outside(*self.vitals_, true);
  if (block == nullptr) old_size = 0;  // Lua passes the kind of object there
  if (size == 0) {
    std::free(block);
    self.memory_ -= old_size;
    return nullptr;
  }
  if (self.is_limited_ && size > old_size &&
      (self.memory_ + size - old_size > most_memory || self.vitals_->must_stop))
    return nullptr;
  void* const grown = std::realloc(block, size);
  if (grown != nullptr) self.memory_ += size - old_size;
  return grown;
}

void Sandbox::count(lua_State* lua, lua_Debug* /*event*/) {
  Sandbox& self = of(lua);
  self.note_place(lua);
  if (!self.is_spent_) self.instructions_left_ -= instructions_a_count;
  if (self.instructions_left_ > 0 && !self.vitals_->must_stop) return;
  // From now on every instruction fails, so a script that catches the error gets no further.
  self.is_spent_ = true;
  lua_sethook(lua, count, LUA_MASKCOUNT, 1);
  raise_out_of_memory(lua);
}

std::string Sandbox::place() const {
  return fmt::format("{}:{}: ", printable(vitals_->file), vitals_->line);
}

std::string Sandbox::failure(int status) {
  constexpr std::size_t longest_message = 500;
  note_place(caller_);
  if (is_spent_) {
    return place() + fmt::format(
                         "one call ran over the limit of {} million instructions; is there "
                         "a loop that never ends?",
                         most_instructions / 1'000'000);
  }
  if (status == LUA_ERRMEM)
    return place() + fmt::format("over the limit of {} MB of Lua memory", most_memory_mb);
  if (status == LUA_YIELD) return place() + "attempt to yield from outside a coroutine";
  if (lua_isstring(caller_, -1) == 0)
    return place() + fmt::format("an error that is a {} value", luaL_typename(caller_, -1));
  std::string_view message = text_at(caller_, -1);
  std::string where = place();
  // Each coroutine that it passes through adds its own, before the one that matters.
  // Lua shortens a long name from the left.
  while (message.starts_with(folder_label_) || message.starts_with("...")) {
    const std::size_t length = length_of_place(message.substr(0, longest_message));
    if (length == 0) break;
    where = printable(message.substr(0, length));
    message.remove_prefix(length);
  }
  return where + printable(message.substr(0, longest_message));
}

}  // namespace lull::script
