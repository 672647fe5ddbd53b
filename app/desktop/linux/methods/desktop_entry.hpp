// The syntax of a .desktop file, which both the launcher and autostart entries use.
#pragma once

#include "app/desktop/linux/ini.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop::desktop_entry {

inline constexpr std::string_view heading = "[Desktop Entry]";

inline std::optional<std::string> value_in(std::string_view text, std::string_view key) {
  return ini_value(text, heading, key);
}

inline std::string escaped_value(std::string_view text) { return replace_all(text, "\\", "\\\\"); }

/// Writes a path for an Exec key: quoted, then escaped like any value, and with "%" doubled.
inline std::string exec_program(const std::string& text) {
  if (os::shell_word(text) == text) return text;
  constexpr std::string_view escaped_in_quotes = "\"`$\\";
  std::string word;
  for (const char c : text) {
    if (escaped_in_quotes.find(c) != std::string_view::npos) word += '\\';
    word += c;
  }
  // A path with "%" goes behind `env`, as GLib looks for the program before it reads "%%" as "%".
  return formatted("{}\"{}\"", text.find('%') == std::string::npos ? "" : "env ",
                   replace_all(escaped_value(word), "%", "%%"));
}

/// The first word of an Exec key.
inline std::string program_of(std::string command) {
  if (command.starts_with("env \"")) command.erase(0, 4);
  if (!command.starts_with('"')) return command.substr(0, command.find(' '));
  command = replace_all(replace_all(command, "\\\\", "\\"), "%%", "%");
  std::string program;
  for (std::size_t i = 1; i < command.size() && command[i] != '"'; ++i)
    program += command[i] == '\\' ? command[++i] : command[i];
  return program;
}

/// This key tells the entry of `lull install` from a menu editor's copy of the package's entry.
inline constexpr std::string_view installed_key = "X-Lull-Installed";
inline bool is_installed_by_lull(std::string_view text) {
  return value_in(text, installed_key).has_value();
}

/// The path of the program that the entry starts.
inline std::string program_in(std::string_view text) {
  return program_of(value_in(text, "Exec").value_or(""));
}

}  // namespace lull::desktop::desktop_entry
