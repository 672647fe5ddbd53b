// Reads and writes Lua's values in ways that run no script and raise no Lua error.
#pragma once

#include <lua.hpp>

#include <string_view>

#include "engine/core/geometry.hpp"
#include "engine/draw/color.hpp"

namespace lull::script {

struct ApiState;

/// Returns the text of the string or number at that index of the stack.
inline std::string_view text_at(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(lua, index, &size);
  return {text, size};
}

inline void push(lua_State* lua, bool value) { lua_pushboolean(lua, value ? 1 : 0); }
inline void push(lua_State* lua, int value) { lua_pushinteger(lua, value); }
inline void push(lua_State* lua, double value) { lua_pushnumber(lua, value); }
inline void push(lua_State* lua, Color c) { lua_pushinteger(lua, c.r << 16 | c.g << 8 | c.b); }
inline void push(lua_State* lua, std::string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
}

/// Pushes a field of the table, and returns its type.
inline int push_field(lua_State* lua, int table, std::string_view key) {
  table = lua_absindex(lua, table);
  push(lua, key);
  return lua_rawget(lua, table);
}

/// Sets a field of the table at the top of the stack.
template <typename Value>
void set_field(lua_State* lua, std::string_view key, const Value& value) {
  push(lua, key);
  push(lua, value);
  lua_rawset(lua, -3);
}

/// The arguments of a script's call to one of our functions, numbered from 1. Reading one of the
/// wrong type or range throws BadInput, worded like Lua's own errors.
class Arguments {
 public:
  Arguments(lua_State* state, ApiState& shared)
      : lua(state), api(shared), count(lua_gettop(state)) {}

  bool has(int index) const { return index <= count && !lua_isnil(lua, index); }

  double number(int index) const {
    int is_number = 0;
    const double value = lua_tonumberx(lua, index, &is_number);
    if (is_number == 0) reject_type(index, "number");
    return value;
  }
  double number_or(int index, double fallback) const {
    return has(index) ? number(index) : fallback;
  }
  Vec2 point(int index) const { return {number(index), number(index + 1)}; }
  /// Accepts a number from 0 up to a size that is larger than any screen.
  double length(int index) const;
  /// Accepts any number, and clamps it to between 0 and 1.
  double share(int index) const { return std::min(1.0, std::max(0.0, number(index))); }
  lua_Integer integer(int index) const;
  Color color(int index) const;
  /// Accepts a string or a number of at most `longest` bytes.
  std::string_view text(int index, std::size_t longest = 4096) const;
  void expect(int index, int type) const;

  template <typename Value>
  int result(const Value& value) const {
    push(lua, value);
    return 1;
  }

  [[noreturn]] void reject(int index, std::string_view reason) const;
  [[noreturn]] void reject_type(int index, std::string_view expected) const;

  lua_State* const lua;
  ApiState& api;
  const int count;
};

}  // namespace lull::script
