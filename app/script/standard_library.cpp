// Gives scripts Lua's standard library, less the parts that reach outside or escape their limits.
#include <algorithm>
#include <array>
#include <climits>
#include <numbers>

#include "app/config/toml.hpp"
#include "app/script/api.hpp"
#include "app/script/arguments.hpp"
#include "app/script/sandbox.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

// Lua's errors leave by a long jump, so the functions here that take a `lua_State` must hold
// nothing with a destructor.

/// From inside a function that `replace` has installed, calls the Lua function that it replaced.
int call_original(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

/// Replaces a function of the table at the top of the stack, and keeps the original as an upvalue.
void replace(lua_State* lua, const char* name, lua_CFunction function) {
  lua_getfield(lua, -1, name);
  lua_pushcclosure(lua, function, 1);
  lua_setfield(lua, -2, name);
}

void remove_fields(lua_State* lua, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
  }
}

/// Wraps a library function that can run for hours, so that a timeout names the line that called
/// it.
int call_slow_function(lua_State* lua) {
  Sandbox::of(lua).note_place(lua);
  return call_original(lua);
}

/// A new coroutine inherits its creator's hook, so the creator must be counting instructions first.
int new_counted_coroutine(lua_State* lua) {
  Sandbox::start_counting(lua);
  return call_original(lua);
}

/// Lua 5.4.4 leaves `coroutine.close` out of its count of nested calls, so a long chain of them
/// would overflow the C stack.
int close_coroutine(lua_State* lua) {
  int& closings = Sandbox::of(lua).closings;
  if (closings == 2)
    return luaL_error(lua, "C stack overflow: closings of coroutines nest too deep");
  lua_pushvalue(lua, lua_upvalueindex(1));
  lua_insert(lua, 1);
  ++closings;
  const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
  --closings;
  return status == LUA_OK ? lua_gettop(lua) : lua_error(lua);
}

/// Replaces `table.sort` with a merge sort. Lua's own picks some pivots by the clock, so the order
/// of ties would differ from run to run.
int sort_stably(lua_State* lua) {
  constexpr int from = 3;
  constexpr int to = 4;
  luaL_checktype(lua, 1, LUA_TTABLE);
  const bool has_order = !lua_isnoneornil(lua, 2);
  if (has_order) luaL_checktype(lua, 2, LUA_TFUNCTION);
  Sandbox::of(lua).note_place(lua);
  const lua_Integer count = luaL_len(lua, 1);
  if (count < 2) return 0;
  luaL_argcheck(lua, count < INT_MAX, 1, "array too big");
  lua_settop(lua, 2);
  for (int i = 0; i < 2; ++i) lua_createtable(lua, static_cast<int>(count), 0);
  for (lua_Integer i = 1; i <= count; ++i) {
    lua_geti(lua, 1, i);
    lua_rawseti(lua, from, i);
  }
  const auto comes_before = [&](lua_Integer a, lua_Integer b) {
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, from, a);
    lua_rawgeti(lua, from, b);
    if (has_order) lua_call(lua, 2, 1);
    const int result = has_order ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, to);
    return result != 0;
  };
  for (lua_Integer width = 1; width < count; width *= 2, lua_insert(lua, from)) {
    for (lua_Integer next = 1; next <= count;) {
      const lua_Integer middle = std::min(next + width, count + 1);
      const lua_Integer end = std::min(middle + width, count + 1);
      for (lua_Integer left = next, right = middle; next < end; ++next) {
        const bool takes_right = left == middle || (right < end && comes_before(right, left));
        lua_rawgeti(lua, from, takes_right ? right++ : left++);
        lua_rawseti(lua, to, next);
      }
    }
  }
  for (lua_Integer i = 1; i <= count; ++i) {
    lua_rawgeti(lua, from, i);
    lua_seti(lua, 1, i);
  }
  return 0;
}

int load_only_text(lua_State* lua) {
  lua_settop(lua, std::max(3, lua_gettop(lua)));
  lua_pushliteral(lua, "t");
  lua_replace(lua, 3);
  return call_slow_function(lua);
}

/// Rejects `__gc`, because Lua does not count the instructions of a finalizer.
int set_harmless_metatable(lua_State* lua) {
  const int top = lua_gettop(lua);
  if (lua_istable(lua, 2) && push_field(lua, 2, "__gc") != LUA_TNIL)
    return luaL_error(lua, "a scene can't have a __gc metamethod");
  lua_settop(lua, top);
  return call_original(lua);
}

int collect_garbage(lua_State* lua) {
  constexpr std::array<const char*, 4> allowed{"collect", "count", "step", nullptr};
  luaL_checkoption(lua, 1, "collect", allowed.data());
  return call_slow_function(lua);
}

int print_texts(const Arguments& arguments) {
  constexpr std::size_t longest_line = 1000;
  std::string line;
  for (int i = 1; i <= arguments.count && line.size() < longest_line; ++i) {
    if (i > 1) line += '\t';
    line += printable(text_at(arguments.lua, i).substr(0, longest_line - line.size()));
  }
  if (arguments.api.script.print) arguments.api.script.print(line);
  return 0;
}

int print_values(lua_State* lua) {
  for (int i = 1; i <= lua_gettop(lua); ++i) {
    luaL_tolstring(lua, i, nullptr);
    lua_replace(lua, i);
  }
  return bound<print_texts>(lua);
}

/// Pushes the text of the file that argument 1 names, and then the name for Lua's error messages.
int read_source(const Arguments& arguments) {
  ApiState& api = arguments.api;
  const std::string_view file = arguments.text(1);
  const std::string label = api.script.folder.label(file);
  const std::string source = api.script.folder.source(file);
  api.source_bytes += source.size();
  if (api.source_bytes > std::size_t{most_source_mb} << 20)
    throw BadInput("with {}, the scene is over the limit of {} MB of source", label,
                   most_source_mb);
  std::string_view text = std::string_view(source).substr(start_of_text(source));
  if (text.starts_with(LUA_SIGNATURE))
    throw BadInput("{}:1: this is compiled Lua, which is never loaded; use its source", label);
  if (source.starts_with("\xff\xfe") || source.starts_with("\xfe\xff"))
    throw BadInput("{}:1: this is UTF-16; save the file as UTF-8", label);
  if (text.starts_with("#!")) text.remove_prefix(std::min(text.find('\n'), text.size()));
  push(arguments.lua, text);
  push(arguments.lua, "@" + label);
  return 2;
}

/// Implements `require`. Its upvalue is a table of each module's result by name. While a module is
/// still running, its entry is that table itself.
int require_module(lua_State* lua) {
  constexpr int modules = lua_upvalueindex(1);
  const char* name = luaL_checkstring(lua, 1);
  lua_settop(lua, 1);
  if (lua_getfield(lua, modules, name) != LUA_TNIL)
    return lua_rawequal(lua, -1, modules) == 0
               ? 1
               : luaL_error(lua, "'%s' requires itself, or failed before", name);
  lua_pushvalue(lua, modules);
  lua_setfield(lua, modules, name);

  lua_pushcfunction(lua, run_file);
  // Dots become slashes, except in a name that is a path already. That keeps "../x" as it is, so
  // that the error can quote it.
  const bool is_path = std::string_view(name).find('/') != std::string_view::npos;
  luaL_gsub(lua, name, ".", is_path ? "." : "/");
  lua_pushliteral(lua, ".lua");
  lua_concat(lua, 2);
  lua_call(lua, 1, 1);
  if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, modules, name);
  return 1;
}

int random_number(const Arguments& arguments) {
  const int count = arguments.count;
  Random& random = arguments.api.random;
  if (count == 0) return arguments.result(random.unit());
  if (count > 2) throw BadInput("wrong number of arguments to 'random'");
  const lua_Integer low = count == 2 ? arguments.integer(1) : 1;
  const lua_Integer high = arguments.integer(count);
  if (low > high && (count == 2 || high != 0)) arguments.reject(count, "interval is empty");
  // The count of possible results wraps to 0 if any integer is allowed, as for random(0).
  const std::uint64_t choices =
      static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
  const std::uint64_t bits = random.next();
  const std::uint64_t drawn =
      static_cast<std::uint64_t>(low) + (choices == 0 ? bits : bits % choices);
  lua_pushinteger(arguments.lua, static_cast<lua_Integer>(drawn));
  return 1;
}

int seed_random_numbers(const Arguments& arguments) {
  ApiState& api = arguments.api;
  const double first = arguments.number_or(1, 0);
  const double second = arguments.number_or(2, 0);
  api.random =
      Random(hash_of(api.script.seed, bits_of(first)) + scramble(bits_of(second)), "script");
  arguments.result(first);
  return 1 + arguments.result(second);
}

template <double (*Function)(double)>
int of_angle(lua_State* lua) {
  double radians = luaL_checknumber(lua, 1);
  // A huge angle is reduced first, or converting it to degrees would lose all precision.
  if (std::abs(radians) > 1e12) radians = std::fmod(radians, 2 * std::numbers::pi);
  lua_pushnumber(lua, Function(radians * (180 / std::numbers::pi)));
  return 1;
}

}  // namespace

int run_file(lua_State* lua) {
  Sandbox::of(lua).note_place(lua);
  bound<read_source>(lua);
  const std::string_view source = text_at(lua, -2);
  if (luaL_loadbufferx(lua, source.data(), source.size(), lua_tostring(lua, -1), "t") != LUA_OK)
    return lua_error(lua);
  lua_call(lua, 0, 1);
  return 1;
}

void open_standard_library(lua_State* lua) {
  luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
  remove_fields(lua, {"dofile", "loadfile", "warn"});
  replace(lua, "load", load_only_text);
  replace(lua, "setmetatable", set_harmless_metatable);
  replace(lua, "collectgarbage", collect_garbage);
  replace(lua, "print", print_values);
  lua_newtable(lua);
  lua_pushcclosure(lua, require_module, 1);
  lua_setfield(lua, -2, "require");

  luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
  remove_fields(lua, {"dump"});
  for (const char* name : {"find", "match", "gmatch", "gsub", "rep"})
    replace(lua, name, call_slow_function);

  luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
  for (const char* name : {"concat", "insert", "move", "remove"})
    replace(lua, name, call_slow_function);
  replace(lua, "sort", sort_stably);

  luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
  replace(lua, "random", bound<random_number>);
  replace(lua, "randomseed", bound<seed_random_numbers>);
  replace(lua, "sin", of_angle<sin_degrees>);
  replace(lua, "cos", of_angle<cos_degrees>);

  luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 1);
  luaL_requiref(lua, LUA_COLIBNAME, luaopen_coroutine, 1);
  for (const char* name : {"create", "wrap"}) replace(lua, name, new_counted_coroutine);
  replace(lua, "close", close_coroutine);
  lua_settop(lua, 0);
}

}  // namespace lull::script
