// All that the functions which a script can call work on, and the three sets of those functions.
#pragma once

#include <lua.hpp>

#include "app/script/console.hpp"
#include "app/script/lent_sprites.hpp"
#include "app/script/recording.hpp"
#include "app/script/text_sprites.hpp"
#include "engine/scene/scene.hpp"

namespace lull::script {

/// What all runs of a scene share. Without a console it is silent.
struct Script {
  Folder folder;
  std::shared_ptr<Console> console{};
  /// A run had to be stopped for good, and its memory is lost.
  std::shared_ptr<std::atomic<bool>> has_stuck = std::make_shared<std::atomic<bool>>();
};

struct ApiState {
  Script script;
  Seed seed = 0;
  SceneContext context;
  Random random{seed, "script"};
  Ticks ticks = 0;
  double rest_until_s = 0;
  std::size_t source_bytes = 0;
  std::vector<std::string> users_images{};  ///< the only files outside the folder that it may read

  TextSprites texts{};
  LentSprites sprites{};
  Recording recording{};
  bool is_drawing = false;
};

/// Sets the globals: what is harmless of Lua's own, with our `require`, `print` and `math`.
void open_standard_library(lua_State* lua);
/// A Lua function that runs the file which its argument names.
int run_file(lua_State* lua);

/// Each pushes its table.
void push_lull_api(lua_State* lua);
void push_drawing_api(lua_State* lua);

}  // namespace lull::script
