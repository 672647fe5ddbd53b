#include "app/script/arguments.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"

namespace lull::script {

double Arguments::length(int index) const {
  constexpr double longest = 100'000;
  const double value = number(index);
  if (!(value >= 0 && value <= longest))
    reject(index, formatted("a length from 0 to {} expected, got {}", longest, value));
  return value;
}

lua_Integer Arguments::integer(int index) const {
  int is_integer = 0;
  const lua_Integer value = lua_tointegerx(lua, index, &is_integer);
  if (is_integer == 0) reject(index, formatted("a whole number expected, got {}", number(index)));
  return value;
}

Color Arguments::color(int index) const {
  int is_integer = 0;
  const lua_Integer value = lua_tointegerx(lua, index, &is_integer);
  if (is_integer == 0) reject_type(index, "a colour such as 0x20c0ff");
  return rgb(static_cast<std::uint32_t>(value));
}

std::string_view Arguments::text(int index, std::size_t longest) const {
  if (lua_isstring(lua, index) == 0) reject_type(index, "string");
  const std::string_view value = text_at(lua, index);
  if (value.size() > longest) reject(index, formatted("over the limit of {} bytes", longest));
  return value;
}

void Arguments::expect(int index, int type) const {
  if (lua_type(lua, index) != type) reject_type(index, lua_typename(lua, type));
}

void Arguments::reject(int index, std::string_view reason) const {
  lua_Debug frame{};
  if (lua_getstack(lua, 0, &frame) != 0) lua_getinfo(lua, "n", &frame);
  if (frame.name != nullptr && std::string_view(frame.namewhat) == "method")
    throw BadInput("call '{}' with a dot, not a colon", frame.name);
  throw BadInput("bad argument #{} to '{}' ({})", index, frame.name == nullptr ? "?" : frame.name,
                 reason);
}

void Arguments::reject_type(int index, std::string_view expected) const {
  reject(index, formatted("{} expected, got {}", expected, luaL_typename(lua, index)));
}

}  // namespace lull::script
