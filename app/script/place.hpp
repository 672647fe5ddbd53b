// Finds the file name and line number at the start of a script's error message.
#pragma once

#include <string_view>

namespace lull::script {

/// Returns the length of a prefix such as "file.lua:12: ", or 0 if the message has none.
inline std::size_t length_of_place(std::string_view message) {
  const std::size_t end = message.find(": ", message.find(".lua:"));
  if (end == std::string_view::npos) return 0;
  const std::size_t colon = message.find_last_not_of("0123456789", end - 1);
  return message[colon] == ':' && colon + 1 < end ? end + 2 : 0;
}

}  // namespace lull::script
