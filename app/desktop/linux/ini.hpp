// A look into other programs' settings files.
#pragma once

#include <fstream>
#include <sstream>

#include "app/os/path.hpp"
#include "app/os/system.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {

/// Empty if it can't be read.
inline std::string config_text(const std::string& file,
                               const std::optional<fs::path>& folder = os::config_folder()) {
  std::ostringstream text;
  if (folder) text << std::ifstream(*folder / file).rdbuf();
  return text.str();
}

/// The heading is as written, since KDE nests them: "[AC][Display]".
inline std::optional<std::string> ini_value(std::string_view text, std::string_view heading,
                                            std::string_view key) {
  bool is_under = false;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with('[')) is_under = trim(line) == heading;
    const std::size_t equals = line.find('=');
    if (is_under && equals != std::string_view::npos && trim(line.substr(0, equals)) == key)
      return std::string(trim(line.substr(equals + 1)));
  }
  return std::nullopt;
}

/// A desktop's list of startup programs turns an entry off in one of two ways.
inline bool autostart_entry_is_on(std::string_view text) {
  const auto value = [&](std::string_view key) { return ini_value(text, "[Desktop Entry]", key); };
  return value("Exec") && value("Hidden") != "true" &&
         value("X-GNOME-Autostart-enabled") != "false";
}

}  // namespace lull::desktop
