// What a script's table says of its scene: its title, its summary and its settings.
#pragma once

#include <vector>

#include "app/script/folder.hpp"
#include "engine/settings/settings.hpp"

struct lua_State;

namespace lull::script {

inline constexpr int api_version = 1;

struct ScriptSetting {
  Setting row;
  // As the script spells them, which is how it gets them back.
  std::string key;
  std::vector<std::string> choices{};
  std::string own_image{};  ///< a file in its folder, for while the user has chosen none
};

struct Manifest {
  std::string title;
  std::string summary;
  std::vector<ScriptSetting> settings;
};

/// "Wind speed" for "wind-speed".
std::string label_for(std::string_view name);

/// From the value at the top of the stack. Throws BadInput, which names the file and the line.
Manifest read_manifest(lua_State* lua, const Folder& folder);

/// Sets the setting's field in the table at the top of the stack.
void set_setting(lua_State* lua, const ScriptSetting& setting, const Settings& settings);

}  // namespace lull::script
