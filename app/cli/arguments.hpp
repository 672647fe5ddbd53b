// Turns the command line into a command, a request and settings.
#pragma once

#include <span>

#include "app/cli/request.hpp"
#include "app/config/settings_file.hpp"
#include "app/script/library.hpp"

namespace lull {

struct Command;

struct Invocation {
  SceneLibrary& library;
  const Schema& schema;  ///< the library's, at the start
  const Command* command = nullptr;
  std::string operand;
  Request request;
  SettingsSource flags;

  /// The program and its flags again, without the command and the flags that are the command's own.
  std::vector<std::string> shared_words;
};

/// `words` starts with the program. Throws BadInput.
Invocation parse_arguments(SceneLibrary& library, std::span<const std::string> words);

/// In decimal, or in hexadecimal after "0x". Throws BadInput.
std::uint64_t parse_window_id(std::string_view text);

}  // namespace lull
