// Reads values from other programs' settings files.
#pragma once

#include <fstream>
#include <sstream>

#include "app/os/path.hpp"
#include "app/os/system.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {

/// Returns the file's contents, or "" if it can't be read.
inline std::string config_text(const std::string& file,
                               const std::optional<fs::path>& folder = os::config_folder()) {
  std::ostringstream text;
  if (folder) text << std::ifstream(*folder / file).rdbuf();
  return text.str();
}

/// Returns the key's value, if any. `heading` has brackets, since KDE nests them: "[AC][Display]".
inline std::optional<std::string> ini_value(std::string_view text, std::string_view heading,
                                            std::string_view key) {
  bool is_under_heading = false;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with('[')) is_under_heading = trim(line) == heading;
    const std::size_t equals = line.find('=');
    if (is_under_heading && equals != std::string_view::npos && trim(line.substr(0, equals)) == key)
      return std::string(trim(line.substr(equals + 1)));
  }
  return std::nullopt;
}

/// Desktops turn an autostart entry off with either of two keys.
inline bool autostart_entry_is_on(std::string_view text) {
  const auto value = [&](std::string_view key) { return ini_value(text, "[Desktop Entry]", key); };
  return value("Exec") && value("Hidden") != "true" &&
         value("X-GNOME-Autostart-enabled") != "false";
}

}  // namespace lull::desktop
