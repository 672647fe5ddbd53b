// Flattens the table that a script's `report` returns into `Facts`: the named values that the
// overlay and `lull inspect` show.
#include <algorithm>
#include <map>

#include "app/script/api.hpp"
#include "app/script/arguments.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

constexpr int deepest = 8;
constexpr std::size_t most_values = 10'000;
constexpr std::size_t longest_report_key = 100;
constexpr std::size_t longest_report_text = 1000;

class TableReader {
 public:
  explicit TableReader(lua_State* lua) : lua_(lua) { lua_checkstack(lua, 4 * deepest + 4); }

  /// Converts the value at the top of the stack.
  Facts read(const std::string& path, const std::string& label, int depth) {
    if (++values_ > most_values) throw BadInput("over the limit of {} values", most_values);
    switch (lua_type(lua_, -1)) {
      case LUA_TBOOLEAN: return {{path, lua_toboolean(lua_, -1) != 0, label}};
      case LUA_TSTRING:
        return {{path, to_utf8(to_utf32(text_at(lua_, -1).substr(0, longest_report_text))), label}};
      case LUA_TTABLE: return read_table(path, depth);
      case LUA_TNUMBER:
        if (lua_isinteger(lua_, -1) == 0) return {{path, lua_tonumber(lua_, -1), label}};
        return {{path, static_cast<std::int64_t>(lua_tointeger(lua_, -1)), label}};
      default:
        throw BadInput("{} is a {}, which JSON lacks", in_quotes(path), luaL_typename(lua_, -1));
    }
  }

 private:
  Facts read_table(const std::string& path, int depth) {
    if (depth == deepest) throw BadInput("tables nest over {} deep, or hold themselves", deepest);
    const bool is_list = depth > 0 && has_only_a_sequence();
    std::map<std::pair<lua_Integer, std::string>, Facts> parts;
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
      const std::string key = key_text();
      const lua_Integer place = is_list ? lua_tointeger(lua_, -2) : 0;
      const std::string step = is_list ? formatted("{}", place - 1)
                                       : replace_all(replace_all(key, "~", "~0"), "/", "~1");
      if (parts.contains({place, key})) throw BadInput("the key {} is there twice", in_quotes(key));
      parts[{place, key}] =
          read(depth == 0 ? step : formatted("{}/{}", path, step), key, depth + 1);
    }
    Facts facts;
    if (depth > 0) facts.push_back({path, is_list ? Fact::Group::list : Fact::Group::record});
    for (const auto& [order, part] : parts) facts.insert(facts.end(), part.begin(), part.end());
    return facts;
  }

  bool has_only_a_sequence() const {
    const auto length = static_cast<lua_Integer>(lua_rawlen(lua_, -1));
    lua_Integer count = 0;
    bool all_in_it = true;
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1), ++count) {
      const lua_Integer key = lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0;
      all_in_it = all_in_it && key >= 1 && key <= length;
    }
    return all_in_it && count == length;
  }

  /// Reads a copy of the key, because Lua turns a number into a string in place, which would break
  /// `lua_next`.
  std::string key_text() const {
    if (lua_isstring(lua_, -2) == 0) throw BadInput("a key is a {}", luaL_typename(lua_, -2));
    lua_pushvalue(lua_, -2);
    std::string key = printable(text_at(lua_, -1).substr(0, longest_report_key));
    lua_pop(lua_, 1);
    return key;
  }

  lua_State* lua_;
  std::size_t values_ = 0;
};

}  // namespace

Facts facts_of_table(lua_State* lua) {
  if (lua_isnil(lua, -1)) return {};
  if (!lua_istable(lua, -1)) throw BadInput("it must return a table");
  return TableReader(lua).read("", "", 0);
}

}  // namespace lull::script
