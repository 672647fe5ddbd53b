// The table that a script reports, as facts.
#pragma once

#include "engine/scene/scene.hpp"

struct lua_State;

namespace lull::script {

/// Of the table at the top of the stack, with its keys in order. Throws BadInput.
Facts facts_of_table(lua_State* lua);

}  // namespace lull::script
