// Adds, replaces and removes scenes in the user's scenes folder, each as a step that can be undone.
// A function that throws has changed nothing. One that succeeds tells the user what it did.
#pragma once

#include "app/overlay/editor.hpp"

namespace lull {

/// Whether the user has a scene of that name, but the one in use comes from another folder.
bool would_replace_scene(const SceneLibrary& library, const std::string& name);

/// Copies the scene's folder to the user's scenes, replacing any of that name. From then on the
/// window uses and watches the copy.
void keep_scene(const Workbench& bench, const std::string& name);

/// Takes the scene out of the user's scenes, and out of the settings file's lists.
void remove_scene(const Workbench& bench, const std::string& name);

/// Asks whether to replace the user's own scene of that name. Replace calls `after_replacing`, the
/// button labelled `label_without` calls `without_replacing`, and Cancel calls neither.
void ask_before_replacing(const Workbench& bench, const std::string& name,
                          std::string label_without, std::function<void()> without_replacing,
                          std::function<void()> after_replacing);

}  // namespace lull
