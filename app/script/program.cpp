#include "app/script/program.hpp"

#include <utility>

#include "app/script/arguments.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::script {
namespace {

// The indices of the tables that stay on Lua's main stack, where no script can replace them.
constexpr int lull_table = 1;
constexpr int settings_table = 2;
constexpr int drawing_table = 3;
constexpr int scene_table = 4;

/// Sets a field to a length. A whole number is stored as a Lua integer, to print without ".0".
void set_length(lua_State* lua, const char* key, double length) {
  length == std::floor(length) ? set_field(lua, key, round_to_int(length))
                               : set_field(lua, key, length);
}

}  // namespace

Program::Program(const Script& script, const SceneContext& context,
                 std::shared_ptr<WatchedState> status)
    : api_{script, context}, sandbox_(std::move(status), api_, script.folder.label("")) {
  lua_State* const lua = sandbox_.lua();
  open_standard_library(lua);
  api_.sprites.open(lua);
  push_lull_api(lua);
  lua_pushvalue(lua, lull_table);
  lua_setglobal(lua, "lull");
  lua_newtable(lua);
  lua_pushvalue(lua, settings_table);
  lua_setfield(lua, lull_table, "settings");
  push_drawing_api(lua);
  publish_context();
  publish_time();

  lua_pushcfunction(lua, run_file);
  push(lua, main_file);
  sandbox_.call(1);
  manifest_ = read_manifest(lua, script.folder);
}

void Program::carry_out(const Task& task, Output& output) {
  sandbox_.set_counting(!task.live);
  if (task.context) adapt(*task.context);
  tick(task.ticks);
  if (task.draw_at_lag) {
    draw(*task.draw_at_lag);
    api_.canvas.finish(output.picture);
    output.rest_until_s = api_.rest_until_s;
  }
  if (task.report) output.facts = report();
}

void Program::adapt(const SceneContext& context) {
  const SceneContext before = std::exchange(api_.context, context);
  const auto is_changed = [&](const ScriptSetting& setting) {
    return value_of(setting.row, before.settings) != value_of(setting.row, context.settings);
  };
  // The script is not told of changes that it can't see, such as the scale or another scene's
  // settings.
  if (has_started_ && before.view.size == context.view.size &&
      before.reduced_motion == context.reduced_motion &&
      std::ranges::none_of(manifest_.settings, is_changed))
    return;
  publish_context();
  api_.rest_until_s = 0;
  if ((has_started_ && push_function("adapt")) || push_function("start")) call(0);
  has_started_ = true;
  api_.sprites.collect(sandbox_.lua());  // sprites made for the old size may be large
}

void Program::tick(Ticks ticks) {
  const Ticks end = api_.ticks + ticks;
  while (api_.ticks < end) {
    const bool has_tick = push_function("tick");
    api_.ticks = has_tick ? api_.ticks + 1 : end;
    publish_time();
    if (!has_tick) return;
    push(sandbox_.lua(), tick_seconds);
    call(1);
    api_.texts.age();
    stop_if_cancelled();
  }
}

void Program::draw(double lag) {
  api_.texts.age();
  api_.canvas.begin(api_.context.view);
  if (!push_function("draw")) return;
  // `draw` gets its own random numbers, so that the frame rate can't change those of `tick`.
  const Random saved_random =
      std::exchange(api_.random, Random(hash_of(api_.script.seed, api_.ticks), "draw"));
  api_.is_drawing = true;
  lua_pushvalue(sandbox_.lua(), drawing_table);
  push(sandbox_.lua(), lag * tick_seconds);
  call(2);
  api_.is_drawing = false;
  api_.random = saved_random;
}

Facts Program::report() {
  if (!push_function("report")) return {};
  lua_State* const lua = sandbox_.lua();
  lua_Debug function{};
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &function);
  const Random saved_random = api_.random;
  sandbox_.call(0);
  api_.random = saved_random;
  try {
    Facts facts = facts_of_table(lua);
    lua_settop(lua, scene_table);
    return facts;
  } catch (const BadInput& error) {
    throw BadInput("{}:{}: report: {}", function.short_src, function.linedefined, error.what());
  }
}

void Program::publish_context() {
  lua_State* const lua = sandbox_.lua();
  const SceneContext& context = api_.context;
  lua_pushvalue(lua, lull_table);
  set_length(lua, "width", context.view.size.x);
  set_length(lua, "height", context.view.size.y);
  set_field(lua, "reduced_motion", context.reduced_motion);
  lua_pushvalue(lua, settings_table);
  api_.users_images.clear();
  for (const ScriptSetting& setting : manifest_.settings) {
    set_setting(lua, setting, context.settings);
    if (setting.row.kind == Kind::image)
      api_.users_images.push_back(value_of(setting.row, context.settings));
  }
  lua_pop(lua, 2);
}

void Program::publish_time() {
  lua_pushvalue(sandbox_.lua(), lull_table);
  set_field(sandbox_.lua(), "time", to_seconds(api_.ticks));
  lua_pop(sandbox_.lua(), 1);
  sandbox_.status().ticks.store(api_.ticks, std::memory_order_relaxed);
}

bool Program::push_function(const char* name) {
  if (push_field(sandbox_.lua(), scene_table, name) == LUA_TFUNCTION) return true;
  lua_pop(sandbox_.lua(), 1);
  return false;
}

void Program::call(int arguments) {
  sandbox_.call(arguments);
  lua_pop(sandbox_.lua(), 1);
}

}  // namespace lull::script
