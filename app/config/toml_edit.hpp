// Changes one value in TOML text, and nothing else.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lull {

/// The text with the key set to `value`, which is TOML. Every other entry and every comment stays
/// as it is written. Nothing if the text is not TOML, or if no edit could be shown to do just that.
std::optional<std::string> with_toml_value(std::string text, const std::string& section,
                                           const std::string& key, const std::string& value);

/// The text with the `mark` before each line of a section. Nothing if that would change more.
std::optional<std::string> with_section_commented(std::string text, const std::string& section,
                                                  std::string_view mark);

}  // namespace lull
