#include "app/config/toml_outline.hpp"

#include <algorithm>

namespace lull {
namespace {

/// The length of the string that the text starts with, if it ends.
std::optional<std::size_t> string_length(std::string_view text) {
  const char quote = text[0];
  const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view mark = text.substr(0, is_long ? 3 : 1);
  for (std::size_t at = mark.size(); at < text.size(); ++at) {
    // The last of a run of quotation marks are those that end a long string.
    if (text.substr(at).starts_with(mark))
      return is_long ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
    if (quote == '"' && text[at] == '\\') ++at;
  }
  return std::nullopt;
}

}  // namespace

TomlOutline outline_of(std::string_view text) {
  TomlOutline outline;
  int depth = 0;
  for (std::size_t at = 0; (at = text.find_first_of("#\"'[]", at)) != std::string_view::npos;) {
    const std::string_view rest = text.substr(at);
    if (depth == 0) outline.unclosed = at;
    if (rest[0] == '#') {
      at += outline.comments.emplace_back(rest.substr(0, rest.find_first_of("\r\n"))).size();
    } else if (rest[0] == '[' || rest[0] == ']') {
      depth += rest[0] == '[' ? 1 : -1;
      ++at;
    } else if (const auto length = string_length(rest)) {
      at += *length;
    } else {
      break;
    }
    if (depth == 0) outline.unclosed.reset();
  }
  return outline;
}

}  // namespace lull
