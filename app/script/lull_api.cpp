// Implements the functions that a Lua scene calls through its global table `lull`, such as
// `lull.text` and `lull.now`. They make sprites, tell the time and compute colours.
#include <algorithm>
#include <array>

#include "app/os/locale.hpp"
#include "app/os/system.hpp"
#include "app/script/api.hpp"
#include "app/script/arguments.hpp"
#include "app/script/sandbox.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "engine/core/wording.hpp"
#include "engine/rules/collision.hpp"

namespace lull::script {
namespace {

using SharedSprite = std::shared_ptr<ScriptSprite>;

SharedSprite make_sprite(const Arguments& arguments, Recipe recipe) {
  ApiState& api = arguments.api;
  return api.sprites.make(arguments.lua, std::move(recipe), api.context.view.scale,
                          [&] { api.texts.clear(); });
}

int push_sprite(const Arguments& arguments, const SharedSprite& sprite) {
  arguments.api.sprites.push(arguments.lua, sprite);
  return 1;
}

int sprite_result(const Arguments& arguments, Recipe recipe) {
  return push_sprite(arguments, make_sprite(arguments, std::move(recipe)));
}

int new_disc(const Arguments& arguments) {
  return sprite_result(arguments, disc_recipe(arguments.length(1)));
}
int new_glow(const Arguments& arguments) {
  return sprite_result(arguments, glow_recipe(arguments.length(1)));
}

int new_rounded(const Arguments& arguments) {
  const Vec2 size{arguments.length(1), arguments.length(2)};
  return sprite_result(arguments, rounded_recipe(size, arguments.length(3)));
}

int new_image(const Arguments& arguments) {
  const ApiState& api = arguments.api;
  const std::string_view name = arguments.text(1);
  if (name.empty()) arguments.reject(1, "no picture is named");
  const auto height = arguments.has(2) ? std::optional(arguments.length(2)) : std::nullopt;
  const bool is_users = std::ranges::count(api.users_images, name) > 0;
  return sprite_result(
      arguments,
      image_recipe(is_users ? std::string(name) : to_text(api.script.folder.file(name)), height));
}

int new_crop(const Arguments& arguments) {
  const SharedSprite source = LentSprites::argument(arguments, 1).shared_from_this();
  const Vec2 corner{arguments.length(2), arguments.length(3)};
  const Vec2 size{arguments.length(4), arguments.length(5)};
  const Vec2 beyond = corner + size - source->recipe().size;
  constexpr double rounding_error = 1e-6;
  if (std::max(beyond.x, beyond.y) > rounding_error) {
    throw BadInput("the part to crop reaches outside the sprite, which is {} by {}",
                   source->recipe().size.x, source->recipe().size.y);
  }
  // A crop of a crop refers to the original sprite, so a script can't build an endless chain.
  const SharedSprite& whole = source->whole ? source->whole : source;
  const SharedSprite part =
      make_sprite(arguments, crop_recipe(whole, source->origin + corner, size));
  part->whole = whole;
  part->origin = source->origin + corner;
  return push_sprite(arguments, part);
}

int text_sprite(const Arguments& arguments) {
  ApiState& api = arguments.api;
  TextRequest request{arguments.text(1), arguments.length(2)};
  if (arguments.has(3)) {
    arguments.expect(3, LUA_TTABLE);
    lua_settop(arguments.lua, 3);
    push_field(arguments.lua, 3, "bold");
    if (lua_toboolean(arguments.lua, 4) != 0) request.weight = Weight::bold;
    const int font = push_field(arguments.lua, 3, "font");
    if (font != LUA_TNIL && font != LUA_TSTRING) arguments.reject(3, "its font must name a file");
    if (font == LUA_TSTRING) request.font = arguments.text(5);
  }
  if (const SharedSprite known = api.texts.find(request)) return push_sprite(arguments, known);
  const SharedSprite made =
      make_sprite(arguments, api.texts.recipe(request, api.script.folder, api.context.view.scale));
  api.texts.keep(request, made);
  return push_sprite(arguments, made);
}

/// The time that the script's clocks show, in seconds since 1970. In a run without a display, such
/// as an export, it advances with the scene's ticks instead of the real clock.
double clock_of(const ApiState& api) {
  const auto& launch = api.context.launch_time_s;
  return launch ? static_cast<double>(*launch) + to_seconds(api.context.rounds.start + api.ticks)
                : to_seconds(std::chrono::system_clock::now().time_since_epoch());
}

int local_time(const Arguments& arguments) {
  const double clock = clock_of(arguments.api);
  const std::tm time = os::local_time(static_cast<std::time_t>(clock));
  lua_State* const lua = arguments.lua;
  lua_createtable(lua, 0, 6);
  set_field(lua, "year", 1900 + time.tm_year);
  set_field(lua, "month", 1 + time.tm_mon);
  set_field(lua, "day", time.tm_mday);
  set_field(lua, "hour", time.tm_hour);
  set_field(lua, "min", time.tm_min);
  set_field(lua, "sec", time.tm_sec + (clock - std::floor(clock)));
  return 1;
}

/// Accepts only the `strftime` conversions of standard C, which every system has, and the form
/// "%-d" for a number without padding.
int date_text(const Arguments& arguments) {
  constexpr std::string_view conversions = "aAbBcCdDeFgGhHIjmMnprRStTuUVwWxXyYzZ%";
  const std::tm time = os::local_time(static_cast<std::time_t>(clock_of(arguments.api)));
  std::string text;
  for (std::string_view rest = arguments.text(1, 256); !rest.empty();) {
    const std::size_t plain = std::min(rest.find('%'), rest.size());
    text += rest.substr(0, plain);
    rest.remove_prefix(plain);
    if (rest.empty()) break;
    const std::size_t letter = rest.find_first_of("-EO", 1) == 1 ? 2 : 1;
    if (letter >= rest.size() || conversions.find(rest[letter]) == std::string_view::npos)
      arguments.reject(1, formatted("{} is no conversion", in_quotes(rest.substr(0, letter + 1))));
    const bool is_bare = rest[1] == '-';
    const std::string part = os::format_time(
        is_bare ? std::string{'%', rest[2]} : std::string(rest.substr(0, letter + 1)), time);
    text += is_bare && !part.empty()
                ? part.substr(std::min(part.find_first_not_of("0 "), part.size() - 1))
                : part;
    rest.remove_prefix(letter + 1);
  }
  return arguments.result(text);
}

int rest_for(const Arguments& arguments) {
  arguments.api.rest_until_s = to_seconds(arguments.api.ticks) + std::max(0.0, arguments.number(1));
  return 0;
}

int mixed_color(const Arguments& arguments) {
  const Color from = arguments.color(1);
  const Color to = arguments.color(2);
  return arguments.result(mix(from, to, arguments.share(3)));
}

int hsv_color(const Arguments& arguments) {
  const double revolutions = arguments.number(1);
  const double hue = std::isfinite(revolutions) ? 6 * (revolutions - std::floor(revolutions)) : 0;
  const double saturation = arguments.share(2);
  const double value = arguments.share(3);
  const auto channel = [&](double offset) {
    const double sector = std::fmod(hue + offset, 6);
    return to_byte(255 * value * (1 - saturation * clamp01(std::min(sector, 4 - sector))));
  };
  return arguments.result(Color{channel(5), channel(3), channel(1)});
}

Box box_argument(const Arguments& arguments, int index) {
  arguments.expect(index, LUA_TTABLE);
  const auto side = [&](const char* key) {
    if (push_field(arguments.lua, index, key) != LUA_TNUMBER)
      arguments.reject(index, formatted("its {} must be a number", key));
    return lua_tonumber(arguments.lua, -1);
  };
  return {side("left"), side("top"), side("right"), side("bottom")};
}

int boxes_overlap(const Arguments& arguments) {
  lua_settop(arguments.lua, 2);
  const Box first = box_argument(arguments, 1);
  return arguments.result(collide(first, box_argument(arguments, 2)));
}

}  // namespace

void push_lull_api(lua_State* lua) {
  constexpr std::array<luaL_Reg, 13> functions{{{"image", bound<new_image>},
                                                {"text", bound<text_sprite>},
                                                {"disc", bound<new_disc>},
                                                {"glow", bound<new_glow>},
                                                {"rounded", bound<new_rounded>},
                                                {"crop", bound<new_crop>},
                                                {"now", bound<local_time>},
                                                {"date", bound<date_text>},
                                                {"rest", bound<rest_for>},
                                                {"mix", bound<mixed_color>},
                                                {"hsv", bound<hsv_color>},
                                                {"overlaps", bound<boxes_overlap>},
                                                {}}};
  lua_newtable(lua);
  luaL_setfuncs(lua, functions.data(), 0);
  set_field(lua, "hour12", os::has_12_hour_clock());
}

}  // namespace lull::script
