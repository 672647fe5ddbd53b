// Translates the arguments that Windows gives a screensaver into Lull's own flags.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/text.hpp"

namespace lull::os {

/// `words` starts with the program. "/s", "/p N" and "/c[:N]" are understood in any letter case,
/// after "/" or "-", with a colon or a space. Other words pass unchanged. Returns nothing for "/a",
/// which asks for a password dialog that Lull does not have.
inline std::optional<std::vector<std::string>> translate_saver_arguments(
    std::vector<std::string> words) {
  const auto is_digits = [](std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
  };
  const std::string first = words.size() > 1 ? lower_case(words[1]) : "";
  if (first.size() < 2 || (first[0] != '/' && first[0] != '-')) return words;
  const char verb = first[1];
  std::string window = first.substr(first.size() > 2 && first[2] == ':' ? 3 : 2);
  if (std::string_view("spca").find(verb) == std::string_view::npos || !is_digits(window))
    return words;
  if (verb == 'a') return std::nullopt;

  if (window.empty() && words.size() > 2 && is_digits(words[2])) {
    window = words[2];
    words.erase(words.begin() + 2);
  }
  words[1] = verb == 's' ? "--saver" : verb == 'c' ? "--settings" : "--window-id";
  if (verb == 'p' && !window.empty()) words.insert(words.begin() + 2, window);
  return words;
}

}  // namespace lull::os
