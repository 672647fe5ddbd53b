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

}  // namespace lull
