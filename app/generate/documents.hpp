// The documents that are made from the tables of settings and commands, so that none can go stale.
#pragma once

#include <string>

#include "engine/scene/scene.hpp"

namespace lull {

std::string man_page();
std::string bash_completion();
/// In Markdown.
std::string settings_reference();

/// XScreenSaver's description of its settings dialog for the scene.
std::string xscreensaver_dialog(const SceneType& type);
/// The entry that the MATE and Xfce screensavers list.
std::string saver_desktop_entry(const SceneType& type);

}  // namespace lull
