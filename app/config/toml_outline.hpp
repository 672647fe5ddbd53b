// Scans TOML text for two things that the library does not report: where the comments are, and
// where an unclosed list or string began.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace lull {

struct TomlOutline {
  std::vector<std::string_view> comments;  ///< Each runs from its "#" to the end of its line.
  /// If the text ends inside a list or a string, this is the offset at which the outermost begins.
  std::optional<std::size_t> unclosed;
};

/// The text must be valid TOML, but may be cut off at any point.
TomlOutline outline_of(std::string_view text);

}  // namespace lull
