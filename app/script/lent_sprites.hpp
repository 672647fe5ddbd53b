// The sprites that a script has been given. It holds each as a userdata with only a pointer in it.
//
// They have no finalizer, which a script could make Lua skip, or outlive through a weak table. A
// weak table of our own shows which of them Lua has collected.
#pragma once

#include <lua.hpp>

#include <unordered_set>

#include "app/script/sprites.hpp"

namespace lull::script {

class Arguments;

class LentSprites {
 public:
  /// Readies a new Lua state.
  void open(lua_State* lua) const;

  /// Throws BadInput if there is no room for it, even after a full collection.
  std::shared_ptr<ScriptSprite> make(lua_State* lua, Recipe recipe, double scale,
                                     const std::function<void()>& drop_caches);
  void push(lua_State* lua, const std::shared_ptr<ScriptSprite>& sprite);
  static ScriptSprite& argument(const Arguments& arguments, int index);

  /// Lets go of all that the script can't reach any more.
  void collect(lua_State* lua);

 private:
  void sweep(lua_State* lua);

  SpriteMemory memory_ = std::make_shared<std::size_t>();
  std::unordered_set<std::shared_ptr<ScriptSprite>> lent_;
  std::size_t next_sweep_bytes_ = 0;
};

}  // namespace lull::script
