// The functions that a script can call, and the state that they share.
#pragma once

#include <lua.hpp>

#include "app/script/canvas.hpp"
#include "app/script/lent_sprites.hpp"
#include "app/script/runner.hpp"
#include "app/script/text_sprites.hpp"

namespace lull::script {

struct ApiState {
  Script script;
  SceneContext context;
  Random random{script.seed, "script"};
  Ticks ticks = 0;
  double rest_until_s = 0;
  std::size_t source_bytes = 0;
  std::vector<std::string> users_images{};  ///< files chosen in settings; may be outside the folder

  TextSprites texts{};
  LentSprites sprites{};
  Canvas canvas{};
  bool is_drawing = false;
};

/// Sets the script's globals: the harmless parts of Lua's library, with our `require`, `print` and
/// `math`.
void open_standard_library(lua_State* lua);
/// A Lua function that runs the file which its argument names.
int run_file(lua_State* lua);

/// Pushes the table that a script knows as the global `lull`.
void push_lull_api(lua_State* lua);
/// Pushes the table `g`, which is passed to a script's `draw`.
void push_drawing_api(lua_State* lua);

/// Converts the table at the top of the stack to `Facts`, the values that a scene reports, sorted
/// by key. Nil gives none. Throws BadInput if the value can't be converted.
Facts facts_of_table(lua_State* lua);

}  // namespace lull::script
