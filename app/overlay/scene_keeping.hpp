// Adds scenes to the user's own, replaces them and removes them. Each is a step that can be undone.
// A function that throws has changed nothing. The user is told of what has been done.
#pragma once

#include "app/overlay/workbench.hpp"

namespace lull {

/// Whether it runs from another folder than the user's own scene of that name.
bool would_replace_scene(const SceneLibrary& library, const std::string& name);

/// Copies its folder to the user's scenes, in place of any of its name. From then on the window
/// runs and follows the copy, as a later Lull will.
void keep_scene(Workbench& bench, const std::string& name);

/// Takes it out of the user's scenes, and out of the settings file's lists.
void remove_scene(Workbench& bench, const std::string& name);

/// For a step that would otherwise go on to use the user's older scene of that name.
void ask_before_replacing(Workbench& bench, const std::string& name, std::string label_without,
                          std::function<void()> without_replacing,
                          std::function<void()> after_replacing);

}  // namespace lull
