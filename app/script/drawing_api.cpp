// The drawing functions of the table `g`, which is passed to a script's `draw`.
#include <array>

#include "app/script/api.hpp"
#include "app/script/arguments.hpp"
#include "app/script/sandbox.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::script {
namespace {

Canvas& canvas_of(const Arguments& arguments) {
  if (!arguments.api.is_drawing) throw BadInput("g draws only while draw runs");
  return arguments.api.canvas;
}

/// Reads a colour and then an opacity. The script may leave out either.
Color tint_argument(const Arguments& arguments, int index) {
  Color tint = arguments.has(index) ? arguments.color(index) : white;
  if (arguments.has(index + 1)) tint.a = to_byte(255 * arguments.share(index + 1));
  return tint;
}

Corners corners_argument(const Arguments& arguments, int index) {
  return {arguments.point(index), arguments.point(index + 2), arguments.point(index + 4),
          arguments.point(index + 6)};
}

// C++ evaluates a call's arguments in any order. These functions read the script's arguments in
// separate statements, so that an error names the first bad one with every compiler.

int draw_background(const Arguments& arguments) {
  canvas_of(arguments).background = arguments.color(1);
  return 0;
}

int set_blend(const Arguments& arguments) {
  const std::string_view name = arguments.text(1);
  if (name != "over" && name != "add") arguments.reject(1, R"("over" or "add" expected)");
  canvas_of(arguments).blend = name == "add" ? Blend::add : Blend::over;
  return 0;
}

int draw_sprite(const Arguments& arguments) {
  ScriptSprite& sprite = LentSprites::argument(arguments, 1);
  const Vec2 centre = arguments.point(2);
  const Color tint = tint_argument(arguments, 4);
  const double scale = arguments.number_or(6, 1);
  canvas_of(arguments).sprite(sprite, centre, tint, scale, arguments.number_or(7, 0));
  return 0;
}

int draw_stretched(const Arguments& arguments) {
  ScriptSprite& sprite = LentSprites::argument(arguments, 1);
  const Corners shape = corners_argument(arguments, 2);
  canvas_of(arguments).stretch(sprite, shape, tint_argument(arguments, 10));
  return 0;
}

int draw_rect(const Arguments& arguments) {
  const Vec2 corner = arguments.point(1);
  const Vec2 size = arguments.point(3);
  canvas_of(arguments).rect(corner, size, tint_argument(arguments, 5));
  return 0;
}

int draw_line(const Arguments& arguments) {
  const Vec2 from = arguments.point(1);
  const Vec2 to = arguments.point(3);
  const Corners shape = line_between(from, to, arguments.number(5));
  canvas_of(arguments).quad(shape, tint_argument(arguments, 6));
  return 0;
}

int draw_quad(const Arguments& arguments) {
  const Corners shape = corners_argument(arguments, 1);
  canvas_of(arguments).quad(shape, tint_argument(arguments, 9));
  return 0;
}

}  // namespace

void push_drawing_api(lua_State* lua) {
  constexpr std::array<luaL_Reg, 8> functions{{{"background", bound<draw_background>},
                                               {"blend", bound<set_blend>},
                                               {"sprite", bound<draw_sprite>},
                                               {"stretch", bound<draw_stretched>},
                                               {"rect", bound<draw_rect>},
                                               {"line", bound<draw_line>},
                                               {"quad", bound<draw_quad>},
                                               {}}};
  lua_newtable(lua);
  luaL_setfuncs(lua, functions.data(), 0);
}

}  // namespace lull::script
