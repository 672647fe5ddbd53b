#include "app/script/lent_sprites.hpp"

#include "app/script/arguments.hpp"
#include "app/script/sandbox.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::script {
namespace {

constexpr const char* sprite_type = "sprite";

int sprite_field(const Arguments& arguments) {
  const Vec2 size = LentSprites::argument(arguments, 1).recipe().size;
  const std::string_view key = arguments.text(2);
  return key == "width" || key == "height" ? arguments.result(key == "width" ? size.x : size.y) : 0;
}

}  // namespace

void LentSprites::open(lua_State* lua) const {
  luaL_newmetatable(lua, sprite_type);
  lua_pushcfunction(lua, bound<sprite_field>);
  lua_setfield(lua, -2, "__index");
  set_field(lua, "__metatable", false);
  lua_pop(lua, 1);

  lua_newtable(lua);
  lua_newtable(lua);
  set_field(lua, "__mode", std::string_view("v"));
  lua_setmetatable(lua, -2);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, this);
}

std::shared_ptr<ScriptSprite> LentSprites::make(lua_State* lua, Recipe recipe, double scale,
                                                const std::function<void()>& drop_caches) {
  const std::size_t bytes = recipe.bytes(scale);
  const auto fits = [&] { return *memory_ + bytes <= most_sprite_mb << 20; };
  if (!fits()) {
    drop_caches();
    collect(lua);
  }
  if (!fits()) throw BadInput("over the limit of {} MB of sprites", most_sprite_mb);
  // Lua's collector paces itself by the memory that Lua allocates, which is only a few bytes for a
  // sprite. This step makes it count the pixels too.
  lua_gc(lua, LUA_GCSTEP, static_cast<int>(bytes >> 10) + 1);
  if (*memory_ > next_sweep_bytes_) sweep(lua);
  return std::make_shared<ScriptSprite>(std::move(recipe), memory_, scale);
}

void LentSprites::push(lua_State* lua, const std::shared_ptr<ScriptSprite>& sprite) {
  lua_rawgetp(lua, LUA_REGISTRYINDEX, this);
  if (lua_rawgetp(lua, -1, sprite.get()) != LUA_TNIL) return;
  lua_pop(lua, 1);
  lent_.insert(sprite);
  *static_cast<void**>(lua_newuserdatauv(lua, sizeof(void*), 0)) = sprite.get();
  luaL_setmetatable(lua, sprite_type);
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, -3, sprite.get());
}

/// Sprites are the only userdata that a script can get, so any userdata is safe to cast to one.
ScriptSprite& LentSprites::argument(const Arguments& arguments, int index) {
  void* const userdata = lua_touserdata(arguments.lua, index);
  if (userdata == nullptr) arguments.reject_type(index, sprite_type);
  return *static_cast<ScriptSprite*>(*static_cast<void**>(userdata));
}

void LentSprites::collect(lua_State* lua) {
  lua_gc(lua, LUA_GCCOLLECT);
  sweep(lua);
}

void LentSprites::sweep(lua_State* lua) {
  lua_rawgetp(lua, LUA_REGISTRYINDEX, this);
  std::erase_if(lent_, [&](const std::shared_ptr<ScriptSprite>& sprite) {
    const bool is_gone = lua_rawgetp(lua, -1, sprite.get()) == LUA_TNIL;
    lua_pop(lua, 1);
    return is_gone;
  });
  lua_pop(lua, 1);
  next_sweep_bytes_ = *memory_ + *memory_ / 8 + (1 << 18);
}

}  // namespace lull::script
