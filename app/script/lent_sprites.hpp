// Keeps a sprite alive for as long as the script can reach it. The script holds each sprite as a
// userdata that contains only a pointer.
//
// The userdata has no finalizer: a script could make Lua skip one, or use the sprite after it ran,
// through a weak table. Instead, our own weak table shows which sprites Lua has collected.
#pragma once

#include <lua.hpp>

#include <unordered_set>

#include "app/script/sprites.hpp"

namespace lull::script {

class Arguments;

class LentSprites {
 public:
  /// Registers the sprites' metatable and the weak table in a new Lua state.
  void open(lua_State* lua) const;

  /// Throws BadInput if the sprite would exceed the memory limit, even after garbage collection.
  std::shared_ptr<ScriptSprite> make(lua_State* lua, Recipe recipe, double scale,
                                     const std::function<void()>& drop_caches);
  void push(lua_State* lua, const std::shared_ptr<ScriptSprite>& sprite);
  static ScriptSprite& argument(const Arguments& arguments, int index);

  /// Frees all sprites that the script can't reach any more.
  void collect(lua_State* lua);

 private:
  void sweep(lua_State* lua);

  SpriteMemory memory_ = std::make_shared<std::size_t>();
  std::unordered_set<std::shared_ptr<ScriptSprite>> lent_;
  std::size_t next_sweep_bytes_ = 0;
};

}  // namespace lull::script
