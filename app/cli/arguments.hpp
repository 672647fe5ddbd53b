// Turns the command line into a command, a request and settings.
#pragma once

#include <span>

#include "app/cli/first_pass.hpp"
#include "app/config/settings_file.hpp"

namespace lull {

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

/// In decimal, or in hexadecimal after "0x". Throws BadInput.
std::uint64_t parse_window_id(std::string_view text);

}  // namespace lull
