// Reads a scene's title, summary and settings from the table that its script returns.
#pragma once

#include <vector>

#include "app/script/folder.hpp"
#include "engine/settings/settings.hpp"

struct lua_State;

namespace lull::script {

inline constexpr int api_version = 1;

struct ScriptSetting {
  Setting row;
  // The key and the choices as the script spelled them. The script gets them back in this spelling.
  std::string key;
  std::vector<std::string> choices{};
  std::string own_image{};  ///< the default picture, a file in the scene's folder
};

struct Manifest {
  std::string title;
  std::string summary;
  std::vector<ScriptSetting> settings;
};

/// Makes a label from a name: "wind-speed" becomes "Wind speed".
std::string label_for(std::string_view name);

/// Reads the script's table from the top of the stack. Throws BadInput, naming the file and line.
Manifest read_manifest(lua_State* lua, const Folder& folder);

/// Sets the setting's field in the table at the top of the stack.
void set_setting(lua_State* lua, const ScriptSetting& setting, const Settings& settings);

}  // namespace lull::script
