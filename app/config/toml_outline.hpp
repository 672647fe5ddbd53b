// What the TOML library does not tell: where the comments are, and where an open value began.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace lull {

struct TomlOutline {
  std::vector<std::string_view> comments;  ///< each from its "#" to the end of its line
  std::optional<std::size_t> unclosed;  ///< the offset of the list or string that the text ends in
};

/// The text must be TOML as far as it goes.
TomlOutline outline_of(std::string_view text);

}  // namespace lull
