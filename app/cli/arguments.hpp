// Turns the command line into a command, a request and settings.
#pragma once

#include <span>

#include "app/cli/request.hpp"
#include "app/config/settings_file.hpp"
#include "app/script/library.hpp"

namespace lull {

/// What a first pass over the words finds, which knows only a few flags.
struct FirstPass {
  Request request;  ///< only its modes and its `config`
  std::string scenes;
  std::vector<std::string> other_words;
};

/// Has the compiled and built-in scenes, and those beside the settings file. It runs only the
/// user's scripts whose flags are among the words.
std::unique_ptr<SceneLibrary> open_library(const FirstPass& first, Warnings& warnings);

struct Command;

struct Invocation {
  SceneLibrary& library;
  const Command* command = nullptr;
  std::string operand;
  Request request;
  SettingsSource flags;

  /// The program and its flags again, without the command and the flags that are the command's own.
  std::vector<std::string> shared_words;

  const Schema& schema() const { return library.schema(); }
};

/// In both, `words` starts with the program. The first pass never throws, and the second throws
/// BadInput.
FirstPass first_pass(std::span<const std::string> words);
Invocation parse_arguments(SceneLibrary& library, const FirstPass& first,
                           std::span<const std::string> words);

}  // namespace lull
