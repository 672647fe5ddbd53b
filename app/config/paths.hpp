// Turns the paths that a user has written in a setting's value into absolute ones.
#pragma once

#include "app/base/files.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

/// `value` must be valid. Relative paths start from `base`, or else from the working folder.
inline std::string with_absolute_paths(const Setting& setting, const std::string& value,
                                       const fs::path& base = {}) {
  return with_paths(setting, value,
                    [&](const std::string& path) { return to_text(resolve(path, base)); });
}

/// Validates what was typed in a flag or a field, and makes its paths absolute. In a list of paths,
/// commas need not be doubled if the whole text names a folder, such as "Paris, 2019".
inline std::string typed_value(const Setting& setting, std::string_view text) {
  std::string value = validate(setting, text);
  std::error_code unknown;
  if (setting.kind == Kind::pictures && items_of(value).size() > 1 &&
      fs::exists(resolve(text), unknown))
    value = list_of(std::vector{std::string(text)});
  return with_absolute_paths(setting, value);
}

}  // namespace lull
