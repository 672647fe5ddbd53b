// Edits TOML text in place, so that the user's comments and layout survive.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lull {

/// Returns the text with the key set to `value`, which must be written as TOML. Every other entry
/// and every comment stays as it is. Returns nothing if the text is not valid TOML, or if the key
/// can't be set without changing something else.
std::optional<std::string> with_toml_value(std::string text, const std::string& section,
                                           const std::string& key, const std::string& value);

/// Comments out a section by putting `mark` before its heading and each of its keys. Returns
/// nothing if the result would be invalid, or would differ in any other section.
std::optional<std::string> with_section_commented(std::string text, const std::string& section,
                                                  std::string_view mark);

}  // namespace lull
