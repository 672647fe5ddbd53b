// Parses the command line into a command, a `Request` (flags that say what to do) and settings.
#pragma once

#include <span>

#include "app/cli/request.hpp"
#include "app/config/settings_file.hpp"
#include "app/script/library.hpp"

namespace lull {

/// Each scene written in Lua adds flags of its own, so the scenes must be known before the command
/// line can be parsed in full. A first pass reads only the flags needed to find the scenes.
struct FirstPass {
  Request request;  ///< only `saver`, `window_id`, `kiosk`, `wallpaper` and `config` are set
  std::string scenes;
  std::vector<std::string> other_words;
};

/// Returns a library of the built-in scenes and those beside the settings file. Of the user's
/// scripts, it reads only those whose flags are on the command line.
std::unique_ptr<SceneLibrary> open_library(const FirstPass& first, Warnings& warnings);

struct Command;

struct Invocation {
  SceneLibrary& library;
  const Command* command = nullptr;
  std::string operand;
  Request request;
  SettingsSource flags;

  /// The program's path, then those given flags that all commands take. `lull watch` starts the
  /// saver with these words.
  std::vector<std::string> shared_words;

  const Schema& schema() const { return library.schema(); }
};

/// For both functions, `words` starts with the program. Only `parse_arguments` throws BadInput.
FirstPass first_pass(std::span<const std::string> words);
Invocation parse_arguments(SceneLibrary& library, const FirstPass& first,
                           std::span<const std::string> words);

}  // namespace lull
