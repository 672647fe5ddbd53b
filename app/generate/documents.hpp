// The documents that are made from the tables of settings and commands, so that none can go stale.
#pragma once

#include <string>

#include "app/config/schema.hpp"

namespace lull {

std::string man_page(const Schema& schema);
/// For the name under which screensaver hosts know the scene.
std::string scene_man_page(const SceneType& type);
std::string bash_completion(const Schema& schema);
/// In Markdown.
std::string settings_reference(const Schema& schema);

/// XScreenSaver's description of its settings dialog for the scene.
std::string xscreensaver_dialog(const Schema& schema, const SceneType& type);
/// The entry that the MATE and Xfce screensavers list.
std::string saver_desktop_entry(const SceneType& type);
/// The same two for a plain `lull`, which the switch chooses.
std::string saved_look_dialog();
std::string saved_look_desktop_entry();

}  // namespace lull
