// The file and line with which a script's error begins.
#pragma once

#include <string_view>

namespace lull::script {

/// Of a "file.lua:12: " at the start of the message, or 0.
inline std::size_t length_of_place(std::string_view message) {
  const std::size_t end = message.find(": ", message.find(".lua:"));
  if (end == std::string_view::npos) return 0;
  const std::size_t colon = message.find_last_not_of("0123456789", end - 1);
  return message[colon] == ':' && colon + 1 < end ? end + 2 : 0;
}

}  // namespace lull::script
