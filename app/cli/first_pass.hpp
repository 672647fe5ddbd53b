// The scenes that a command line needs. Their settings are flags, so they must be known before the
// command line can be parsed in full.
#pragma once

#include "app/cli/request.hpp"
#include "app/script/library.hpp"

namespace lull {

/// What a first pass over the words finds, which knows only a few flags.
struct FirstPass {
  Request request;  ///< only its modes and its `config`
  std::string scenes;
  std::vector<std::string> other_words;
};

inline bool is_flag_of_scene(std::string_view word, const std::string& scene) {
  return word.starts_with("--" + scene + "-") || word.starts_with("--no-" + scene + "-");
}

/// Has the compiled and built-in scenes, and those beside the settings file. It runs only the
/// user's scripts whose flags are among the words.
std::unique_ptr<SceneLibrary> open_library(const FirstPass& first, Warnings& warnings);

/// Adds each folder that a value of --scene names to the library, and returns the value with the
/// scenes' names in place of the folders. Throws BadInput.
std::string with_scene_names(SceneLibrary& library, const std::string& value);

}  // namespace lull
