#include "app/script/manifest.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "app/script/arguments.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

constexpr std::size_t most_settings = 64;
constexpr std::size_t most_choices = 32;
constexpr std::size_t longest_key = 40;

/// Reads the fields of the table at the top of the stack. Each field that is read stays on the
/// stack until this object is destroyed.
class Fields {
 public:
  explicit Fields(lua_State* lua) : lua_(lua), table_(lua_gettop(lua)) { lua_checkstack(lua, 100); }
  ~Fields() { lua_settop(lua_, table_); }
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  /// Pushes the field, and returns its Lua type.
  int type(const char* key) const { return push_field(lua_, table_, key); }
  /// Pushes the field. Returns false if it is nil, and throws if it is not of the `wanted` type.
  bool has(const char* key, int wanted) const {
    const int found = type(key);
    if (found == LUA_TNIL || found == wanted) return found == wanted;
    throw BadInput("{} must be a {}, not a {}", key, lua_typename(lua_, wanted),
                   lua_typename(lua_, found));
  }
  std::string text(const char* key, std::size_t longest, const std::string& fallback = "") const {
    if (!has(key, LUA_TSTRING)) return fallback;
    const std::string_view value = text_at(lua_, -1);
    if (value.size() > longest) throw BadInput("{} is over the limit of {} bytes", key, longest);
    return printable(replace_all(value, "\n", " "));
  }
  double bound(const char* key, double fallback) const {
    const double value = has(key, LUA_TNUMBER) ? lua_tonumber(lua_, -1) : fallback;
    if (!(std::abs(value) <= unbounded)) throw BadInput("{} must be within a billion of 0", key);
    return value;
  }
  /// Calls `take` once for each item of the list in that field, with the item on top of the stack.
  template <typename Take>
  void each(const char* key, std::size_t most, int wanted, Take take) const {
    if (!has(key, LUA_TTABLE)) return;
    const std::size_t count = lua_rawlen(lua_, -1);
    if (count > most) throw BadInput("over the limit of {} {}", most, key);
    lua_pushnil(lua_);
    const bool is_empty = lua_next(lua_, -2) == 0;
    if (!is_empty) lua_pop(lua_, 2);
    for (std::size_t i = 1; i <= std::max<std::size_t>(count, is_empty ? 0 : 1); ++i) {
      if (lua_rawgeti(lua_, -1, static_cast<lua_Integer>(i)) != wanted)
        throw BadInput("{} must be a list of {}s", key, lua_typename(lua_, wanted));
      take();
      lua_pop(lua_, 1);
    }
  }

 private:
  lua_State* lua_;
  int table_;
};

Kind kind_of(lua_State* lua, const Fields& fields) {
  static const std::map<std::string, Kind> kinds{
      {"integer", Kind::integer}, {"number", Kind::number}, {"switch", Kind::toggle},
      {"text", Kind::line},       {"choice", Kind::choice}, {"color", Kind::color},
      {"image", Kind::image}};
  if (const std::string name = fields.text("type", longest_key); !name.empty()) {
    if (kinds.contains(name)) return kinds.at(name);
    throw BadInput(
        "type {} is not allowed; use integer, number, switch, text, choice, color or image",
        in_quotes(name));
  }
  const int type = fields.type("default");
  if (type == LUA_TBOOLEAN) return Kind::toggle;
  if (type != LUA_TNUMBER) return fields.type("choices") == LUA_TNIL ? Kind::line : Kind::choice;
  const auto is_whole = [&](const char* key) {
    return fields.type(key) == LUA_TNIL || lua_isinteger(lua, -1) != 0;
  };
  return std::ranges::all_of(std::array{"default", "min", "max"}, is_whole) ? Kind::integer
                                                                            : Kind::number;
}

std::string default_text(lua_State* lua, const Fields& fields, Kind kind) {
  const int type = fields.type("default");
  if (type == LUA_TBOOLEAN) return formatted("{}", lua_toboolean(lua, -1) != 0);
  if (type == LUA_TNUMBER && kind == Kind::color)
    return formatted("#{:06x}", lua_tointeger(lua, -1));
  if (type == LUA_TNUMBER) return formatted("{}", lua_tonumber(lua, -1));
  if (type == LUA_TSTRING) return std::string(text_at(lua, -1).substr(0, 1 << 14));
  if (type == LUA_TNIL && kind == Kind::image) return "";
  throw BadInput("it needs a default");
}

void read_range(const Fields& fields, Setting& row) {
  row.min = fields.bound("min", -unbounded);
  row.max = fields.bound("max", unbounded);
  if (row.min >= row.max) throw BadInput("min must be less than max");
  // The step is the power of ten that gives the setting's slider between 30 and 300 positions.
  row.step = std::pow(10, std::floor(std::log10(std::max(1e-9, (row.max - row.min) / 30))));
  if (row.kind == Kind::integer) row.step = std::max(1.0, row.step / 10);
}

void read_choices(lua_State* lua, const Fields& fields, ScriptSetting& setting) {
  fields.each("choices", most_choices, LUA_TSTRING, [&] {
    const std::string& choice =
        setting.choices.emplace_back(text_at(lua, -1).substr(0, longest_key + 1));
    if (choice.size() > longest_key || trim(choice).empty() || printable(choice) != choice)
      throw BadInput("a choice must be one line of 1 to {} bytes", longest_key);
    setting.row.choices.push_back(lower_case(trim(choice)));
  });
  if (setting.choices.empty()) throw BadInput("it needs its choices");
}

ScriptSetting read_setting(lua_State* lua, const Fields& fields, const std::string& key) {
  const auto is_plain = [](unsigned char c) {
    return (c < 0x80 && std::isalnum(c) != 0) || c == '-' || c == '_';
  };
  if (key.empty() || !std::ranges::all_of(key, is_plain))
    throw BadInput("it needs a key of plain letters, digits, - and _");
  ScriptSetting setting{{.key = replace_all(lower_case(key), "_", "-")}, key};
  Setting& row = setting.row;
  row.label = fields.text("label", 80, label_for(row.key));
  row.help = fields.text("help", 400);
  row.kind = kind_of(lua, fields);
  if (row.is_number()) {
    row.unit = fields.text("unit", 16);
    read_range(fields, row);
  }
  if (row.kind == Kind::line) row.max = 200;
  if (row.kind == Kind::choice) read_choices(lua, fields, setting);
  const std::string fallback = default_text(lua, fields, row.kind);
  try {
    (row.kind == Kind::image ? setting.own_image : row.default_value) = validate(row, fallback);
  } catch (const BadInput& error) {
    throw BadInput("default: {}", error.what());
  }
  return setting;
}

/// Guesses the line to name in an error, since Lua does not record where a table was written. It is
/// the first line that contains one of the spellings, or else the last line.
std::size_t line_with(const Folder& folder, const std::vector<std::string>& spellings) {
  const std::string source = folder.source(main_file);
  std::size_t at = std::string::npos;
  for (const std::string& word : spellings) at = std::min(at, source.find(word));
  return 1 +
         std::ranges::count(std::string_view(source).substr(
                                0, at == std::string::npos ? source.find_last_not_of("\r\n") : at),
                            '\n');
}

void check_api(lua_State* lua, const Fields& fields) {
  const double api = fields.has("api", LUA_TNUMBER) ? lua_tonumber(lua, -1) : 0;
  if (api > api_version) {
    throw BadInput("this scene needs a newer Lull, one with api {}; this is Lull {}, with api {}",
                   api, LULL_VERSION, api_version);
  }
  if (api != api_version) throw BadInput("the scene's table needs api = {}", api_version);
}

}  // namespace

std::string label_for(std::string_view name) { return with_capital(replace_all(name, "-", " ")); }

Manifest read_manifest(lua_State* lua, const Folder& folder) {
  std::vector<std::string> subject;  // text to look for in the source, to find an error's line
  std::string context;
  try {
    if (!lua_istable(lua, -1)) throw BadInput("the file must end by returning the scene's table");
    const Fields fields(lua);
    const auto field = [&](const char* key) {
      subject = {formatted("{} =", key), formatted("{}=", key)};
      return key;
    };
    field("api");
    check_api(lua, fields);
    for (const char* name : {"start", "adapt", "tick", "report"})
      fields.has(field(name), LUA_TFUNCTION);
    if (!fields.has(field("draw"), LUA_TFUNCTION))
      throw BadInput("the scene needs a draw function");

    Manifest manifest{fields.text(field("title"), 80, label_for(folder.name())),
                      fields.text(field("summary"), 400),
                      {}};
    fields.each(field("settings"), most_settings, LUA_TTABLE, [&] {
      const Fields row(lua);
      context = formatted("setting {}: ", manifest.settings.size() + 1);
      const std::string key = row.text("key", longest_key);
      if (!key.empty()) {
        subject = {'"' + key + '"', '\'' + key + '\''};
        context = formatted("setting {}: ", in_quotes(key));
      }
      ScriptSetting setting = read_setting(lua, row, key);
      setting.row.section = std::string(script_heading) + folder.name();
      const auto is_namesake = [&](const ScriptSetting& other) {
        return other.row.key == setting.row.key;
      };
      if (std::ranges::any_of(manifest.settings, is_namesake))
        throw BadInput("it is there twice; keep one");
      manifest.settings.push_back(std::move(setting));
      context.clear();
    });
    return manifest;
  } catch (const BadInput& error) {
    throw BadInput("{}:{}: {}{}", folder.label(main_file), line_with(folder, subject), context,
                   error.what());
  }
}

void set_setting(lua_State* lua, const ScriptSetting& setting, const Settings& settings) {
  const Setting& row = setting.row;
  // The script may have been changed since the value was checked.
  const std::string value =
      allows(row, value_of(row, settings)) ? value_of(row, settings) : row.default_value;
  const auto set_as = [&](auto field) {
    decode(row, value, field);
    set_field(lua, setting.key, field);
  };
  switch (row.kind) {
    case Kind::toggle: return set_as(false);
    case Kind::integer: return set_as(0);
    case Kind::number: return set_as(0.0);
    case Kind::color: return set_as(Color());
    case Kind::choice:
      return set_field(
          lua, setting.key,
          setting.choices[std::ranges::find(row.choices, value) - row.choices.begin()]);
    default: return set_field(lua, setting.key, value.empty() ? setting.own_image : value);
  }
}

}  // namespace lull::script
