#include "app/config/toml_outline.hpp"

#include <algorithm>

namespace lull {
namespace {

/// Returns the length of the quoted string at the start of the text, or nothing if it is unclosed.
std::optional<std::size_t> string_length(std::string_view text) {
  const char quote = text[0];
  const bool is_multiline = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view delimiter = text.substr(0, is_multiline ? 3 : 1);
  for (std::size_t at = delimiter.size(); at < text.size(); ++at) {
    // A multi-line string may end in extra quotation marks, of which the last three close it.
    if (text.substr(at).starts_with(delimiter))
      return is_multiline ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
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
