// The scenes that a command line needs, which must be known before its flags can be.
#pragma once

#include "app/script/library.hpp"

namespace lull {

/// The compiled and built-in scenes, and those beside the settings file that the words choose.
std::unique_ptr<SceneLibrary> open_library(std::span<const std::string> words, Warnings& warnings);

/// Adds each folder that --scene names to the library, and returns the words with its name in the
/// place of its path. Throws BadInput.
std::vector<std::string> with_scene_names(SceneLibrary& library,
                                          std::span<const std::string> words);

}  // namespace lull
